#include "core/geometry/camera.h"

namespace snooker {
namespace {

Vec3 lineOfSight(double yaw, double pitch)
{
    const Vec2 tilt = heading(pitch);
    return withZ(heading(yaw) * tilt.x, -tilt.y);
}

} // namespace

Camera::Pose Camera::Pose::orbiting(Vec3 target, double yaw, double pitch, double distance)
{
    return {target - lineOfSight(yaw, pitch) * distance, yaw, pitch};
}

Camera::Camera(const Pose& pose, const Lens& lens)
    : m_eye(pose.eye), m_forward(lineOfSight(pose.yaw, pose.pitch)),
      m_right(withZ(-leftOf(heading(pose.yaw)), 0)), m_up(cross(m_right, m_forward)),
      m_centre(lens.viewport / 2), m_focalLength(m_centre.y / std::tan(toRadians(lens.fieldOfView / 2))),
      m_nearest(lens.nearest)
{
}

Vec3 Camera::rayThrough(Vec2 pixel) const
{
    const Vec2 offset = (pixel - m_centre) / m_focalLength;
    return m_forward + m_right * offset.x - m_up * offset.y;
}

Vec2 Camera::crossing(Vec3 from, Vec3 to) const
{
    return toScreen(from + (to - from) * ((depth(from) - m_nearest) / (depth(from) - depth(to))));
}

std::optional<std::array<Vec2, 2>> Camera::projectLine(Vec3 from, Vec3 to) const
{
    if (!isInFront(from) && !isInFront(to)) {
        return std::nullopt;
    }
    return std::array{isInFront(from) ? toScreen(from) : crossing(from, to),
                      isInFront(to) ? toScreen(to) : crossing(from, to)};
}

std::vector<Vec2> Camera::projectPolygon(std::span<const Vec3> corners) const
{
    std::vector<Vec2> outline;
    outline.reserve(corners.size() + 1);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 from = corners[i];
        const Vec3 to = corners[(i + 1) % corners.size()];
        if (isInFront(from)) {
            outline.push_back(toScreen(from));
        }
        if (isInFront(from) != isInFront(to)) {
            outline.push_back(crossing(from, to));
        }
    }
    return outline;
}

bool Camera::sees(Vec3 centre, double radius) const
{
    const Vec3 seen = toCameraAxes(centre - m_eye);
    const auto insideEdge = [&](double offset, double halfExtent) {
        const Vec2 outward = unit(Vec2{m_focalLength, -halfExtent});
        return dot(outward, {std::abs(offset), seen.z}) < radius;
    };
    return seen.z + radius > m_nearest && insideEdge(seen.x, m_centre.x) && insideEdge(seen.y, m_centre.y);
}

std::optional<Vec2> Camera::pointAt(Vec2 pixel, double height) const
{
    const Vec3 ray = rayThrough(pixel);
    const double rise = height - m_eye.z;
    if (rise * ray.z <= 0) {
        return std::nullopt;
    }
    return (m_eye + ray * (rise / ray.z)).xy();
}

} // namespace snooker
