#pragma once

#include <QImage>

#include <vector>

namespace snooker {

/// The squares in which a picture differs from the one before it. Both are 32-bit, and of one size.
class ChangedTiles {
public:
    /// Pixels. It is WebP's block, so that a patch is coded on the same grid as the picture under it.
    static constexpr int side = 16;

    ChangedTiles(const QImage& before, QImage after);

    bool empty() const { return m_tiles.empty(); }
    /// Of the whole picture, from 0 to 1.
    double share() const;
    /// Where the patch goes.
    QRect bounds() const { return m_bounds; }
    /// The changed tiles, on a transparent ground.
    QImage patch() const;

private:
    QRect withMargin(const QRect& tile) const;

    QImage m_after;
    std::vector<QRect> m_tiles;
    QRect m_bounds;
};

} // namespace snooker
