#pragma once

#include "core/geometry/vector.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace snooker {

/// A perspective camera in a world whose z is up. On the screen, x runs right and y down, in pixels.
class Camera {
public:
    struct Pose {
        Vec3 eye;
        double yaw = 0;   ///< Degrees anticlockwise from +x.
        double pitch = 0; ///< Degrees below the horizon; 90 looks straight down.

        /// The pose that looks at a target from a distance.
        static Pose orbiting(Vec3 target, double yaw, double pitch, double distance);
    };

    struct Lens {
        Vec2 viewport;           ///< Width and height in pixels.
        double fieldOfView = 45; ///< Degrees from the top of the viewport to its bottom.
        double nearest = 0.01;   ///< Whatever is nearer than this depth is clipped away.
    };

    Camera(const Pose& pose, const Lens& lens);

    friend bool operator==(const Camera&, const Camera&) = default;

    Vec3 eye() const { return m_eye; }
    Vec2 viewport() const { return m_centre * 2; }
    double nearest() const { return m_nearest; }

    /// A world direction in the camera's axes: x right, y up, z forward.
    Vec3 toCameraAxes(Vec3 direction) const
    {
        return {dot(direction, m_right), dot(direction, m_up), dot(direction, m_forward)};
    }
    /// The distance along the line of sight; negative behind the camera.
    double depth(Vec3 point) const { return dot(point - m_eye, m_forward); }
    /// How many pixels one world unit covers at a point in front of the camera.
    double scaleAt(Vec3 point) const { return m_focalLength / depth(point); }

    /// The way from the eye to what a pixel shows at a depth of 1.
    Vec3 rayThrough(Vec2 pixel) const;
    /// For a point in front of the camera.
    Vec2 toScreen(Vec3 point) const
    {
        const Vec3 seen = toCameraAxes(point - m_eye);
        return m_centre + Vec2{seen.x, -seen.y} * (m_focalLength / seen.z);
    }
    /// Nothing for a point that is clipped away.
    std::optional<Vec2> project(Vec3 point) const
    {
        return isInFront(point) ? std::optional(toScreen(point)) : std::nullopt;
    }
    /// The ends of the part of a line that is in front of the camera.
    std::optional<std::array<Vec2, 2>> projectLine(Vec3 from, Vec3 to) const;
    /// The part of a polygon that is in front of the camera; empty when there is none.
    std::vector<Vec2> projectPolygon(std::span<const Vec3> corners) const;
    /// Whether any of a sphere may be on the screen.
    bool sees(Vec3 centre, double radius) const;
    /// The point at a given height that shows at a pixel; nothing beyond the horizon.
    std::optional<Vec2> pointAt(Vec2 pixel, double height) const;

private:
    bool isInFront(Vec3 point) const { return depth(point) >= m_nearest; }
    /// Where a line from one side of the clipping plane to the other passes through it.
    Vec2 crossing(Vec3 from, Vec3 to) const;

    Vec3 m_eye;
    Vec3 m_forward;
    Vec3 m_right;
    Vec3 m_up;
    Vec2 m_centre;
    double m_focalLength;
    double m_nearest;
};

} // namespace snooker
