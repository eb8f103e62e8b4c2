#include "ui/sharing/changed_tiles.h"

#include <algorithm>
#include <span>
#include <utility>

namespace snooker {
namespace {

std::span<const QRgb> rowOf(const QImage& picture, const QRect& area, int y)
{
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)) + area.left(),
            static_cast<std::size_t>(area.width())};
}

bool differIn(const QRect& area, const QImage& one, const QImage& other)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        if (!std::ranges::equal(rowOf(one, area, y), rowOf(other, area, y))) {
            return true;
        }
    }
    return false;
}

} // namespace

ChangedTiles::ChangedTiles(const QImage& before, QImage after) : m_after(std::move(after))
{
    for (int y = 0; y < m_after.height(); y += side) {
        for (int x = 0; x < m_after.width(); x += side) {
            if (const QRect tile = QRect(x, y, side, side) & m_after.rect();
                differIn(tile, before, m_after)) {
                m_tiles.push_back(tile);
                m_bounds |= withMargin(tile);
            }
        }
    }
}

double ChangedTiles::share() const
{
    return static_cast<double>(m_tiles.size()) * side * side / (m_after.width() * m_after.height());
}

QImage ChangedTiles::patch() const
{
    QImage patch(m_bounds.size(), QImage::Format_ARGB32);
    patch.fill(Qt::transparent);
    const auto copy = [&](const QRect& area, QRgb mask) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(patch.scanLine(y - m_bounds.top()));
            std::ranges::transform(rowOf(m_after, area, y), row + area.left() - m_bounds.left(),
                                   [mask](QRgb pixel) { return pixel & mask; });
        }
    };
    for (const QRect& tile : m_tiles) {
        copy(withMargin(tile), RGB_MASK);
    }
    for (const QRect& tile : m_tiles) {
        copy(tile, ~QRgb{});
    }
    return patch;
}

/// A decoder smooths across the edges of blocks, so the unseen ones round a tile must keep their colours.
QRect ChangedTiles::withMargin(const QRect& tile) const
{
    return tile.adjusted(-side, -side, side, side) & m_after.rect();
}

} // namespace snooker
