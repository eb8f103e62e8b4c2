#pragma once

#include "core/geometry/vector.h"
#include "core/physics/constants.h"

#include <array>

namespace snooker {

// Metres from the centre spot: x toward the top cushion, y to the left of that.
inline constexpr double halfLength = 1.7845;
inline constexpr double halfWidth = 0.889;
inline constexpr double baulkLine = -1.0475;
inline constexpr double dRadius = 0.292;
/// How far a ball's centre can go before it touches a straight cushion.
inline constexpr Vec2 centreLimit{halfLength - ballRadius, halfWidth - ballRadius};

/// The spot of a colour.
constexpr Vec2 spotOf(Ball colour)
{
    constexpr std::array<Vec2, 6> spots{
        {{baulkLine, -dRadius}, {baulkLine, dRadius}, {baulkLine, 0}, {0, 0}, {0.89225, 0}, {1.4605, 0}}};
    return spots[indexOf(colour) - indexOf(Ball::Yellow)];
}

/// How a ball stands to an obstacle.
struct Separation {
    double gap = 0; ///< m; negative in an overlap
    Vec2 normal;    ///< The unit vector from the obstacle toward the ball.
};

struct Circle {
    Vec2 centre;
    double radius = 0;

    Separation separationFrom(Vec2 point) const
    {
        const Vec2 offset = point - centre;
        const double size = length(offset);
        return {size - radius, offset / size};
    }
};

/// The end of a cushion: two arcs that curve away from the straight on a tangent.
struct Jaw {
    Circle first;
    Circle second;
    Vec2 junction;   ///< The outward normal where the arcs meet.
    Vec2 intoPocket; ///< The direction of the straight as it runs into this jaw.
};

/// A straight with a jaw at each end. It is convex, which the search for contacts relies on.
struct Cushion {
    Vec2 normal;       ///< Of the straight, into the table.
    double offset = 0; ///< m from the table's centre to the nose
    std::array<Jaw, 2> jaws;

    Separation separationFromBall(Vec2 centre) const
    {
        for (const Jaw& jaw : jaws) {
            const Vec2 fromArc = centre - jaw.first.centre;
            if (dot(fromArc, jaw.intoPocket) > 0) {
                const bool pastJunction = cross(jaw.junction, fromArc) * cross(normal, jaw.intoPocket) > 0;
                const Circle& arc = pastJunction ? jaw.second : jaw.first;
                return Circle{arc.centre, arc.radius + ballRadius}.separationFrom(centre);
            }
        }
        return {offset + dot(centre, normal) - ballRadius, normal};
    }
};

struct Pocket {
    Circle fall; ///< A ball drops when its centre enters this.
    Vec2 mouth;  ///< Where the cushion lines meet, or the middle of the gap between them.
    Vec2 inward; ///< The unit vector along the pocket's axis, away from the table.

    bool isMiddle() const { return mouth.x == 0; }
};

enum class TablePreset { Club, Tournament, Classic };

struct Table {
    static const Table& of(TablePreset preset);

    /// The cushion whose line is nearest to a point.
    const Cushion& cushionBeside(Vec2 point) const
    {
        if (halfLength - std::abs(point.x) < halfWidth - std::abs(point.y)) {
            return cushions[point.x > 0 ? 2 : 5];
        }
        const std::size_t half = point.x > 0 ? 1 : 0;
        return cushions[point.y > 0 ? 4 - half : half];
    }
    const Pocket& pocketNearest(Vec2 centre) const;
    /// Whether a ball can rest here, sunk no deeper than the slack into a cushion and not over a fall.
    bool holdsBallAt(Vec2 centre, double slack = 0) const;

    Physics physics;
    /// Both run anticlockwise from the baulk corner on the yellow's side.
    std::array<Cushion, 6> cushions;
    std::array<Pocket, 6> pockets;
};

} // namespace snooker
