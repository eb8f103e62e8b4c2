#pragma once

#include "ui/raster/lanes.h"

#include <QRect>
#include <QVarLengthArray>

#include <array>
#include <span>

namespace snooker::raster {

/// A quantity that changes evenly across the screen.
struct Ramp {
    double perColumn = 0;
    double perRow = 0;
    double atCorner = 0;

    double at(Vec2 point) const { return perColumn * point.x + perRow * point.y + atCorner; }
    /// At the centres of the four pixels that start at a place.
    Floats atPixels(int x, int y) const
    {
        return spread(at({x + 0.5, y + 0.5})) + laneIndices * static_cast<float>(perColumn);
    }

    friend Ramp operator+(Ramp a, Ramp b)
    {
        return {a.perColumn + b.perColumn, a.perRow + b.perRow, a.atCorner + b.atCorner};
    }
    friend Ramp operator*(Ramp a, double k) { return {a.perColumn * k, a.perRow * k, a.atCorner * k}; }
    friend Ramp operator-(Ramp a, Ramp b) { return a + b * -1; }
};

/// Which of eight points in each of four pixels are covered: a byte for each pixel, the leftmost lowest.
using Samples = std::uint32_t;

inline constexpr Samples allSamples = ~Samples{};
inline constexpr int samplesPerPixel = 8;

/// The share of each pixel's points that are covered.
inline Floats sharesOf(Samples samples)
{
    samples -= (samples >> 1U) & 0x55555555U;
    samples = (samples & 0x33333333U) + ((samples >> 2U) & 0x33333333U);
    const Samples counts = samples + (samples >> 4U);
    const Ints inPlace = (Ints{} + static_cast<std::int32_t>(counts)) & Ints{0xf, 0xf00, 0xf0000, 0xf000000};
    return toFloats(inPlace) * (Floats{0x1p0F, 0x1p-8F, 0x1p-16F, 0x1p-24F} / float{samplesPerPixel});
}

/// A convex part of the screen.
class Footprint {
public:
    /// What a footprint covers in one row of pixels.
    class Row {
    public:
        int first; ///< A multiple of four.
        int end;

        /// Where the pixels that are wholly covered end, if there are any.
        int wholeEnd() const;

        Samples samplesAt(int x) const
        {
            const Shorts beyondLeft = static_cast<std::uint16_t>(x) - m_left;
            const auto inside = [&](std::uint16_t pixel) {
                return std::bit_cast<SignedShorts>(beyondLeft + pixel) < m_width;
            };
            return bitsOf(inside(0), inside(1)) | bitsOf(inside(2), inside(3)) << 16U;
        }

    private:
        friend Footprint;

        /// For each point, the first column in which it is covered, and how many follow. Both are off by 2¹⁵,
        /// so that one signed comparison tests both ends.
        Shorts m_left;
        SignedShorts m_width;
    };

    Footprint() = default;
    /// The corners may run either way round.
    Footprint(std::span<const Vec2> corners, QSize screen);

    const QRect& bounds() const { return m_bounds; }
    bool isEmpty() const { return m_bounds.isEmpty(); }
    /// Takes away all of it in which a ramp is negative.
    void keepWherePositive(const Ramp& ramp);
    Row row(int y) const;
    /// From one row downward.
    void fillRows(int top, std::span<Row> rows) const;

private:
    struct Edge {
        float atTop = 0; ///< Its x at the top of the bounds.
        float perRow = 0;
    };

    QRect m_bounds;
    QVarLengthArray<Edge, 4> m_left;
    QVarLengthArray<Edge, 4> m_right;
};

} // namespace snooker::raster
