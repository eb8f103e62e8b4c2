#include "ui/arcade/snake/chase_camera.h"

#include "core/arcade/tick.h"

#include <algorithm>

namespace snooker::arcade {
namespace {

// Degrees below the horizon.
constexpr double lowestTilt = 24;
constexpr double highestTilt = 72;
constexpr double straightDown = 90;

} // namespace

void ChaseCamera::tiltBy(double degrees)
{
    m_tilt = std::clamp(m_tilt + degrees, lowestTilt, highestTilt);
}

bool ChaseCamera::follow(const Snake& snake, double seconds)
{
    const double swing = degreesBetween(heading(m_yaw), (m_overhead ? north : snake.heading()).centre());
    const double pitch = m_overhead ? straightDown : m_tilt;
    m_yaw = eased(m_yaw, m_yaw + swing, 6.5, seconds);
    m_pitch = eased(m_pitch, pitch, 10, seconds);
    m_head = eased(m_head, snake.pointAt(0), 9, seconds);
    return std::abs(swing) + std::abs(pitch - m_pitch) > 0.05 || distance(m_head, snake.pointAt(0)) > 0.005;
}

void ChaseCamera::jumpTo(const Snake& snake)
{
    constexpr double longEnough = 10; // s
    follow(snake, longEnough);
}

Camera ChaseCamera::camera(Vec2 viewport) const
{
    // As it rises it draws back, and looks at the head itself instead of the way ahead.
    const double risen = square((m_pitch - lowestTilt) / (straightDown - lowestTilt));
    const Vec2 target = m_head + heading(m_yaw) * (1.5 * (1 - square(risen)));
    return {Camera::Pose::orbiting(withZ(target, 0), m_yaw, m_pitch, 10.5 + 7.5 * risen),
            {viewport, 42, 0.5}};
}

} // namespace snooker::arcade
