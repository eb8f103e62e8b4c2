#include "core/opponent/layout.h"

#include "core/opponent/aim.h"

#include <algorithm>

namespace snooker {
namespace {

constexpr double leastTolerance = toRadians(0.15);

std::optional<PotLine> lineInto(const Pocket& pocket, const PocketWindows& windows, const Position& objects,
                                Ball ball)
{
    constexpr double cushionSlack = 0.003; // m; a ball on a cushion is still potted along it
    constexpr double cueingRoom = 0.25;    // m behind the ball
    constexpr double easyTolerance = toRadians(1.3);

    const Vec2 centre = objects[ball];
    Window window = windows.from(centre, pocket);
    const Vec2 ghost = ghostOf(centre, window.direction);
    const bool ghostInCushion =
        std::abs(ghost.x) > centreLimit.x + cushionSlack || std::abs(ghost.y) > centreLimit.y + cushionSlack;
    if (window.tolerance < leastTolerance || ghostInCushion) {
        return std::nullopt;
    }

    double left = window.tolerance;
    double right = -window.tolerance;
    bool cramped = false;
    for (const Ball other : objects.balls() - BallSet{ball}) {
        const Vec2 offset = objects[other] - centre;
        const double aside = cross(window.direction, offset);
        if (std::abs(aside) > 2 * ballDiameter) {
            continue;
        }
        const double ahead = dot(window.direction, offset);
        if (ahead <= 0) {
            cramped |= ahead > -cueingRoom && std::abs(aside) < ballDiameter;
        } else if (ahead < window.distance && aside > 0) {
            left = std::min(left, (aside - ballDiameter) / ahead);
        } else if (ahead < window.distance) {
            right = std::max(right, (aside + ballDiameter) / ahead);
        }
        if (left - right < 2 * leastTolerance ||
            lengthSquared(objects[other] - ghost) < square(ballDiameter)) {
            return std::nullopt;
        }
    }
    window.direction = unit(window.direction + leftOf(window.direction) * ((left + right) / 2));
    window.tolerance = (left - right) / 2;
    const double ease = square(std::min(1.0, window.tolerance / easyTolerance)) * (cramped ? 0.5 : 1);
    return PotLine{ball, &pocket, window, ghostOf(centre, window.direction), ease};
}

} // namespace

Layout::Layout(const PocketWindows& windows, const Position& position) : objects(position)
{
    objects.remove(Ball::White);
    lines.reserve(3 * static_cast<std::size_t>(objects.balls().size()));
    for (const Ball ball : objects.balls()) {
        for (const Pocket& pocket : windows.table().pockets) {
            if (const std::optional<PotLine> line = lineInto(pocket, windows, objects, ball)) {
                lines.push_back(*line);
                ease[ball] = std::max(ease[ball], line->ease);
            }
        }
        if (isRed(ball) && ease[ball] < 0.3 && objects.ballsNear(objects[ball], ballDiameter).size() > 1) {
            packed.insert(ball);
            packCentre += (objects[ball] - packCentre) / packed.size();
        }
    }
}

bool isClear(const Position& position, BallSet obstacles, Vec2 from, Vec2 to)
{
    const Vec2 direction = unit(to - from);
    const double reach = distance(from, to);
    return std::ranges::none_of(obstacles, [&](Ball ball) {
        return std::abs(cross(direction, position[ball] - from)) < ballDiameter &&
               travelToContact(from, direction, position[ball]).value_or(reach) < reach;
    });
}

double potMargin(const Window& window, Vec2 approach, double lineDeviation)
{
    constexpr double throwDeviation = toRadians(0.1); // from unintended spin
    const double ahead = dot(approach, window.direction);
    if (ahead <= 0) {
        return 0;
    }
    const double leverage = lengthSquared(approach) / (ahead * ballDiameter);
    return window.tolerance / length(Vec2{toRadians(lineDeviation) * leverage, throwDeviation});
}

std::vector<OpenPot> openPots(const Layout& layout, Vec2 white, BallSet balls)
{
    constexpr double finestCut = 0.14; // The cosine of 82°.
    constexpr double leastMargin = 0.25;
    const double deviation = Arm{}.lineDeviation({.speed = 2});

    std::vector<OpenPot> pots;
    pots.reserve(16);
    for (const PotLine& line : layout.lines) {
        const Vec2 approach = line.ghost - white;
        if (!balls.contains(line.ball) ||
            dot(approach, line.window.direction) < finestCut * length(approach)) {
            continue;
        }
        const double margin = potMargin(line.window, approach, deviation);
        if (margin > leastMargin &&
            isClear(layout.objects, layout.objects.balls() - BallSet{line.ball}, white, line.ghost)) {
            pots.push_back({&line, margin});
        }
    }
    std::ranges::sort(pots, std::greater{}, &OpenPot::margin);
    return pots;
}

} // namespace snooker
