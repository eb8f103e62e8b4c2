#pragma once

#include "core/physics/ball.h"

namespace snooker {

inline constexpr double gravity = 9.81;                  // m/s²
inline constexpr double noseHeight = ballRadius * 7 / 5; // m, of the cushion above the cloth

/// Every impact parts at least this fast, so that a ball pressed against something bounces in finite steps.
inline constexpr double leastPartingSpeed = 0.001; // m/s

/// The materials of a table. The defaults fit camera measurements; see docs/physics.md.
struct Physics {
    double slidingFriction = 0.21;
    double rollingFriction = 0.0128;
    double spinDeceleration = 11; ///< rad/s², of side spin
    double ballRestitution = 0.95;
    double ballFriction = 0.05;
    double cushionRestitution = 0.98;
    double cushionFriction = 0.14;
    bool cushionSoftens = true; ///< Restitution falls in hard impacts.
    bool ideal = false;         ///< No spin and no sliding; impacts are elastic and frictionless.
};

} // namespace snooker
