#include "core/rules/frame_state.h"

#include <algorithm>

namespace snooker {

BallSet FrameState::nominable() const
{
    if (on == BallOn::AnyColour) {
        return ballsOn();
    }
    return freeBall ? (balls.balls() & allColours) - ballsOn() : BallSet{};
}

int FrameState::pointsRemaining() const
{
    int extra = 0;
    if (on == BallOn::AnyColour) {
        extra = valueOf(Ball::Black);
    } else if (freeBall) {
        extra = valueOf(on) + (on == BallOn::Red ? valueOf(Ball::Black) : 0);
    }
    return pointsOnTable(balls) + extra;
}

int FrameState::snookersRequired(int player) const
{
    const int shortfall = -lead(player) - (player == striker ? pointsRemaining() : pointsOnTable(balls));
    const int foul = std::max(leastPenalty, valueOf(openingBall(balls)));
    return std::max(0, (shortfall + foul - 1) / foul);
}

BallOn openingBall(const Position& balls)
{
    if (balls.balls().meets(allReds)) {
        return BallOn::Red;
    }
    const BallSet colours = balls.balls() & allColours;
    return colours.empty() ? BallOn::Black : asBallOn(colours.first());
}

int pointsOnTable(const Position& balls)
{
    int points = (balls.balls() & allReds).size() * (1 + valueOf(Ball::Black));
    for (const Ball colour : balls.balls() & allColours) {
        points += valueOf(colour);
    }
    return points;
}

} // namespace snooker
