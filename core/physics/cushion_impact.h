#pragma once

#include "core/physics/motion.h"

namespace snooker {

/// Gives a ball its velocity and spin after it meets a cushion, whose unit normal points at the ball.
void collideCushion(BallState& ball, Vec2 normal, const Physics& physics);

} // namespace snooker
