#include "core/games/snooker/sight.h"

#include "core/games/snooker/full_size.h"
#include "core/games/snooker/placing.h"

#include <algorithm>
#include <numeric>

namespace snooker {
namespace {

BallSet obstacles(const Position& position, BallSet on)
{
    return (position.balls() & objectBalls) - on;
}

/// The obstacles that the white meets within a distance along a unit direction.
BallSet inTheWay(const Position& position, BallSet on, Vec2 white, Vec2 direction, double reach)
{
    BallSet found;
    for (const Ball ball : obstacles(position, on)) {
        if (travelToContact(white, direction, position[ball], ballDiameter).value_or(reach) < reach) {
            found.insert(ball);
        }
    }
    return found;
}

/// The obstacles on the paths to a ball's two extreme edges.
BallSet hiding(const Position& position, BallSet on, Vec2 white, Ball target)
{
    const Vec2 offset = position[target] - white;
    const double apart = lengthSquared(offset);
    if (apart < square(ballDiameter + touchingGap)) {
        return {};
    }
    const double reach = std::sqrt(apart - square(ballDiameter));
    const Vec2 ahead = offset * (reach / apart);
    const Vec2 aside = leftOf(offset) * (ballDiameter / apart);
    return inTheWay(position, on, white, ahead + aside, reach) |
           inTheWay(position, on, white, ahead - aside, reach);
}

bool isSnookeredAt(const Position& position, BallSet on, Vec2 white)
{
    return std::ranges::none_of(on, [&](Ball target) { return hiding(position, on, white, target).empty(); });
}

bool canHitFullFrom(const Position& position, BallSet on, Vec2 white)
{
    return std::ranges::any_of(on, [&](Ball target) {
        const Vec2 offset = position[target] - white;
        return inTheWay(position, on, white, unit(offset), length(offset) - ballDiameter).empty();
    });
}

/// Whether a test holds where the white is or, with none on the table, at any free place in the D.
bool holdsForWhite(const Position& position, const std::predicate<Vec2> auto& test)
{
    if (position.has(Ball::White)) {
        return test(position[Ball::White]);
    }
    const auto isOpen = [&](Vec2 white) {
        return position.ballsWithin(white, ballDiameter + touchingGap).empty() && test(white);
    };

    // An open patch may be a sliver at the D's edge, so the edge is tried every millimetre.
    constexpr int edgeSteps = 1000;
    for (int i = 0; i <= edgeSteps; ++i) {
        const double share = static_cast<double>(i) / edgeSteps;
        if (isOpen(Vec2{baulkLine, 0} + heading(90 + 180 * share) * dRadius) ||
            isOpen({baulkLine, (2 * share - 1) * dRadius})) {
            return true;
        }
    }
    constexpr int gridSteps = 40;
    for (int row = -gridSteps; row <= gridSteps; ++row) {
        for (int column = 1; column <= gridSteps; ++column) {
            const Vec2 white{baulkLine - column * dRadius / gridSteps, row * dRadius / gridSteps};
            if (isInD(white) && isOpen(white)) {
                return true;
            }
        }
    }
    return false;
}

bool segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    return (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0) &&
           (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0);
}

/// Chains of obstacles that stand too close together for the white to pass. A closed chain parts two
/// points exactly when it crosses the line between them an odd number of times.
class Fences {
public:
    static constexpr int cushions = ballCount; ///< One post for everything round the table.

    Fences(Vec2 from, Vec2 to) : m_from(from), m_to(to) { std::ranges::iota(m_parent, 0); }

    /// Adds a stretch between two posts, and says whether it closes a chain that parts the points.
    bool partsWith(int post, Vec2 at, int otherPost, Vec2 otherAt)
    {
        bool odd = segmentsCross(m_from, m_to, at, otherAt);
        for (int* end : {&post, &otherPost}) {
            for (; m_parent[*end] != *end; *end = m_parent[*end]) {
                odd = odd != m_oddToParent[*end];
            }
        }
        if (post == otherPost) {
            return odd;
        }
        m_parent[post] = otherPost;
        m_oddToParent[post] = odd;
        return false;
    }

private:
    Vec2 m_from;
    Vec2 m_to;
    std::array<int, ballCount + 1> m_parent{};
    std::array<bool, ballCount + 1> m_oddToParent{};
};

bool isFencedOff(const Position& position, BallSet posts, Vec2 goal)
{
    Fences fences(position[Ball::White], goal);
    BallSet remaining = posts;
    for (const Ball post : posts) {
        remaining.erase(post);
        const Vec2 at = position[post];
        for (const Ball other : position.ballsWithin(at, 2 * ballDiameter) & remaining) {
            if (fences.partsWith(indexOf(post), at, indexOf(other), position[other])) {
                return true;
            }
        }
        for (const Vec2 nose :
             {Vec2{std::copysign(halfLength, at.x), at.y}, Vec2{at.x, std::copysign(halfWidth, at.y)}}) {
            if (distance(at, nose) < ballRadius + ballDiameter &&
                fences.partsWith(indexOf(post), at, Fences::cushions, nose)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool isSnookered(const Position& position, BallSet on)
{
    return !holdsForWhite(position, [&](Vec2 white) { return !isSnookeredAt(position, on, white); });
}

std::optional<Ball> snookeringBall(const Position& position, BallSet on)
{
    const Vec2 white = position[Ball::White];
    BallSet nearest;
    for (const Ball target : on) {
        const BallSet blockers = hiding(position, on, white, target);
        if (blockers.empty()) {
            return std::nullopt;
        }
        nearest.insert(*std::ranges::min_element(blockers, {},
                                                 [&](Ball ball) { return distance(white, position[ball]); }));
    }
    return nearest.size() == 1 ? std::optional(nearest.first()) : std::nullopt;
}

bool canHitFull(const Position& position, BallSet on)
{
    return holdsForWhite(position, [&](Vec2 white) { return canHitFullFrom(position, on, white); });
}

bool isWalledOff(const Position& position, BallSet on)
{
    constexpr int contactsPerBall = 180;
    const BallSet posts = obstacles(position, on);
    for (const Ball target : on) {
        for (int i = 0; i < contactsPerBall; ++i) {
            const Vec2 contact = position[target] + heading(360.0 * i / contactsPerBall) * ballDiameter;
            const bool hasRoom = std::abs(contact.x) <= centreLimit.x &&
                                 std::abs(contact.y) <= centreLimit.y &&
                                 !position.ballsWithin(contact, ballDiameter).meets(posts);
            if (hasRoom && !isFencedOff(position, posts, contact)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace snooker
