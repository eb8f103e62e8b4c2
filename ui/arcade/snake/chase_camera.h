#pragma once

#include "core/arcade/snake.h"
#include "core/geometry/camera.h"

namespace snooker::arcade {

/// Follows the snake from behind and swings round with it, or looks down on it with north at the top.
class ChaseCamera {
public:
    void setOverhead(bool overhead) { m_overhead = overhead; }
    /// Raises the view from behind.
    void tiltBy(double degrees);

    /// Eases toward the snake, and says whether it has further to go.
    bool follow(const Snake& snake, double seconds);
    void jumpTo(const Snake& snake);

    Camera camera(Vec2 viewport) const;

private:
    bool m_overhead = false;
    double m_tilt = 40; // Degrees, as are the two below.
    double m_yaw = 0;
    double m_pitch = 0;
    Vec2 m_head;
};

} // namespace snooker::arcade
