#include "core/physics/pocket_windows.h"

#include "core/physics/simulator.h"

namespace snooker {
namespace {

/// For a corner, the point that a ball running along either cushion would pass.
Vec2 entranceOf(const Pocket& pocket)
{
    return pocket.isMiddle() ? pocket.mouth
                             : pocket.mouth - pocket.inward * (ballRadius * std::numbers::sqrt2);
}

/// The sine of the widest angle to a pocket's axis that is measured.
double widestSine(const Pocket& pocket)
{
    return pocket.isMiddle() ? 0.95 : 0.705;
}

} // namespace

PocketWindows::PocketWindows(const Table& table)
    : m_table(table), m_corner(measure(table.pockets[0])), m_middle(measure(table.pockets[1]))
{
}

PocketWindows::Openings PocketWindows::measure(const Pocket& pocket) const
{
    constexpr double range = 0.7;     // m
    constexpr double speed = 1.3;     // m/s
    constexpr double spacing = 0.002; // m between tries
    constexpr int triesEachSide = 24;

    Openings openings;
    for (std::size_t step = 0; step < openings.size(); ++step) {
        const double sine = widestSine(pocket) * static_cast<double>(step) / lastStep;
        const Vec2 approach = pocket.inward * std::sqrt(1 - square(sine)) + leftOf(pocket.inward) * sine;
        const Position position{{Ball::White, entranceOf(pocket) - approach * range}};
        int run = 0;
        for (int i = -triesEachSide; i <= triesEachSide; ++i) {
            const Vec2 line = approach * range - leftOf(approach) * (i * spacing);
            const Launch rolling = launchOf({.angle = bearing(line), .speed = speed, .top = 0.4});
            const Stroke stroke = simulate(m_table, position, rolling).stroke;
            run = stroke.potted.empty() ? 0 : run + 1;
            // One or two drops in a row may be flukes off the far side of the table.
            if (run > 2 && run * spacing / 2 > openings[step].halfWidth) {
                openings[step] = {(i - (run - 1) / 2.0) * spacing, run * spacing / 2};
            }
        }
    }
    return openings;
}

Window PocketWindows::from(const Vec2& ball, const Pocket& pocket) const
{
    constexpr double inTheJaws = 0.05;       // m from the entrance
    constexpr double widestTolerance = 0.25; // radians

    const Vec2 line = entranceOf(pocket) - ball;
    const double range = length(line);
    if (range < inTheJaws) {
        return {unit(pocket.fall.centre - ball), widestTolerance, inTheJaws};
    }
    const Vec2 approach = line / range;
    const double sine = cross(pocket.inward, approach);
    if (pocket.isMiddle() && std::abs(sine) > widestSine(pocket)) {
        return {approach, 0, range};
    }
    const Openings& openings = pocket.isMiddle() ? m_middle : m_corner;
    const double place = std::min(std::abs(sine) / widestSine(pocket), 0.999) * lastStep;
    const auto step = static_cast<std::size_t>(place);
    const auto blend = [&](double Opening::* field) {
        const double low = openings[step].*field;
        return low + (openings[step + 1].*field - low) * (place - static_cast<double>(step));
    };
    const double offset = sine > 0 ? blend(&Opening::offset) : -blend(&Opening::offset);
    return {unit(line - leftOf(approach) * offset),
            std::min(widestTolerance, blend(&Opening::halfWidth) / range), range};
}

} // namespace snooker
