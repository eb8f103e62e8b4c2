#pragma once

#include "ui/raster/lanes.h"

#include <QImage>

#include <vector>

namespace snooker::raster {

/// A picture and its ever smaller copies. It repeats along and across, and its sides must be powers of two.
class Texture {
public:
    /// A grey image makes a texture that is read by `greysAt`, and any other one that is read by `coloursAt`.
    explicit Texture(const QImage& image);

    bool isGrey() const { return m_grey; }
    Vec2 size() const { return m_size; }

    /// One copy. A place in it is given in 2³²nds of its width and its height.
    class Level {
    public:
        Level() = default;
        /// It reads an image, which must outlive it. A coloured one must have two more rows, which repeat its
        /// first.
        Level(const QImage& image, QSize size);

        /// The nearest texels, which serve because a grey copy is stored smoothly enlarged.
        Ints greysAt(Uints u, Uints v, const QRgb* palette) const
        {
            const Uints index = indexAt(u, v);
            const auto at = [&](int lane) {
                return static_cast<std::int32_t>(palette[m_bytes[index[lane]]]);
            };
            return Ints{at(0), at(1), at(2), at(3)};
        }

        /// Blends of the four nearest texels.
        Channels coloursAt(Uints u, Uints v) const
        {
            u -= 1U << (31 - m_widthBits);
            v -= 1U << (31 - m_heightBits);
            const Uints index = indexAt(u, v);
            const Shorts along = doubled(u << m_widthBits >> 24);
            const auto row = [&](const QRgb* start) {
                const auto [left, right] = gatherPairs(start, index);
                return mix(Channels::of(left), Channels::of(right), along);
            };
            const auto* texels = reinterpret_cast<const QRgb*>(m_bytes);
            return mix(row(texels), row(texels + (std::size_t{1} << m_widthBits)),
                       doubled(v << m_heightBits >> 24));
        }

    private:
        Uints indexAt(Uints u, Uints v) const
        {
            return v >> (32 - m_heightBits) << m_widthBits | u >> (32 - m_widthBits);
        }

        int m_widthBits;
        int m_heightBits;
        const uchar* m_bytes;
    };

    /// The copy that suits a row of the screen. Between two sizes the rows take turns, which blends them.
    const Level& levelFor(float squaredTexelsPerPixel, int row) const
    {
        // A float's bits are close to its logarithm: these are the level, in 2²⁴ths.
        const int level =
            std::bit_cast<std::int32_t>(squaredTexelsPerPixel) - std::bit_cast<std::int32_t>(1.0F);
        constexpr std::array turns{3 << 20, 7 << 20, 1 << 20, 5 << 20};
        return m_levels[std::clamp((level + turns[row & 3]) >> 24, 0, m_lastLevel)];
    }

private:
    bool m_grey;
    Vec2 m_size;
    std::vector<QImage> m_images;
    std::vector<Level> m_levels;
    int m_lastLevel = 0;
};

} // namespace snooker::raster
