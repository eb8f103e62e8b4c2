#include "ui/raster/footprint.h"

#include <algorithm>
#include <limits>

namespace snooker::raster {
namespace {

// No two of a pixel's points share a row or a column, so an edge at any slope has all nine shades.
constexpr std::array sampleX{Floats{9, 7, 13, 5} / 16, Floats{3, 1, 11, 15} / 16};
constexpr std::array sampleY{Floats{5, 11, 9, 3} / 16, Floats{13, 7, 15, 1} / 16};

/// px by which each footprint is widened, so that rounding opens no crack between two that meet.
constexpr double overlap = 0.01;

int leastOf(SignedShorts values)
{
    const auto keepLesser = [&](auto others) {
        const auto theirs = std::bit_cast<SignedShorts>(others);
        values = theirs < values ? theirs : values;
    };
    const auto pairs = [&] { return std::bit_cast<Uints>(values); };
    keepLesser(__builtin_shufflevector(pairs(), pairs(), 2, 3, 0, 1));
    keepLesser(__builtin_shufflevector(pairs(), pairs(), 1, 0, 3, 2));
    keepLesser(pairs() >> 16);
    return values[0];
}

} // namespace

Footprint::Footprint(std::span<const Vec2> corners, QSize screen)
{
    if (corners.size() < 3) {
        return;
    }
    Vec2 low = corners[0];
    Vec2 high = low;
    double area = 0;
    for (Vec2 from = corners.back(); const Vec2 to : corners) {
        low = {std::min(low.x, to.x), std::min(low.y, to.y)};
        high = {std::max(high.x, to.x), std::max(high.y, to.y)};
        area += cross(from - corners[0], to - corners[0]) / 2;
        from = to;
    }
    constexpr double smallest = 1e-4; // px²
    if (std::abs(area) < smallest) {
        return;
    }
    const auto within = [](double value, int size) {
        return static_cast<int>(std::clamp<double>(value, 0, size));
    };
    m_bounds.setCoords(within(low.x, screen.width()), within(low.y, screen.height()),
                       within(high.x + 1, screen.width()) - 1, within(high.y + 1, screen.height()) - 1);
    for (Vec2 from = corners.back(); const Vec2 to : corners) {
        const Vec2 inward = leftOf(to - from) * std::copysign(1.0, area);
        keepWherePositive({inward.x, inward.y, -dot(inward, from)});
        from = to;
    }
}

void Footprint::keepWherePositive(const Ramp& ramp)
{
    const double size = std::abs(ramp.perColumn) + std::abs(ramp.perRow);
    if (size == 0) {
        m_bounds = ramp.atCorner < 0 ? QRect() : m_bounds;
        return;
    }
    // A level edge is given the slightest slope, which saves it a way of its own.
    const double perColumn = std::copysign(std::max(std::abs(ramp.perColumn), 1e-7 * size), ramp.perColumn);
    const double atTop = ramp.at({0, static_cast<double>(m_bounds.top())}) + overlap * size;
    const double scale = -1 / perColumn;
    (perColumn > 0 ? m_left : m_right)
        .append({static_cast<float>(atTop * scale), static_cast<float>(ramp.perRow * scale)});
}

int Footprint::Row::wholeEnd() const
{
    return leastOf(std::bit_cast<SignedShorts>(m_left + std::bit_cast<Shorts>(m_width)));
}

Footprint::Row Footprint::row(int y) const
{
    Row row;
    fillRows(y, {&row, 1});
    return row;
}

void Footprint::fillRows(int top, std::span<Row> rows) const
{
    const Floats start = spread(m_bounds.left());
    const Floats end = spread(m_bounds.right() + 1);
    std::array down{sampleY[0] + static_cast<float>(top - m_bounds.top()),
                    sampleY[1] + static_cast<float>(top - m_bounds.top())};
    // For each point, the first column in which it is to the right of the innermost edge.
    const auto columnsOf = [&](const QVarLengthArray<Edge, 4>& edges, Floats limit, auto inner) {
        std::array x{limit, limit};
        for (const Edge edge : edges) {
            x = {inner(x[0], edge.atTop + edge.perRow * down[0]),
                 inner(x[1], edge.atTop + edge.perRow * down[1])};
        }
        const auto column = [&](std::size_t half) {
            return toInts(lesser(greater(x[half], start), end) + (1 - sampleX[half]));
        };
        return std::bit_cast<SignedShorts>(column(0) | column(1) << 16);
    };
    for (Row& row : rows) {
        const SignedShorts left = columnsOf(m_left, start, [](Floats a, Floats b) { return greater(a, b); });
        const SignedShorts right = columnsOf(m_right, end, [](Floats a, Floats b) { return lesser(a, b); });
        const SignedShorts crossed = left < right;
        row.first = leastOf(left | (~crossed & 0x7fff)) & -laneCount;
        row.end = -leastOf(-right & crossed);
        row.m_left = std::bit_cast<Shorts>(left) ^ 0x8000;
        row.m_width = ((right - left) & crossed) ^ std::numeric_limits<std::int16_t>::min();
        down = {down[0] + 1, down[1] + 1};
    }
}

} // namespace snooker::raster
