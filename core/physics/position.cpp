#include "core/physics/position.h"

namespace snooker {

Position::Position(std::initializer_list<Placement> placements)
{
    for (const auto& [ball, centre] : placements) {
        place(ball, centre);
    }
}

BallSet Position::ballsNear(Vec2 point, double gap) const
{
    BallSet near;
    for (const Ball ball : m_balls) {
        if (lengthSquared(m_centres[ball] - point) < square(ballDiameter + gap)) {
            near.insert(ball);
        }
    }
    return near;
}

} // namespace snooker
