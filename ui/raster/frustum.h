#pragma once

#include "core/geometry/camera.h"
#include "ui/raster/footprint.h"
#include "ui/raster/polygon.h"

namespace snooker::raster {

/// What a camera sees on a screen of whole pixels.
class Frustum {
public:
    explicit Frustum(const Camera& camera);

    const Camera& camera() const { return m_camera; }
    QSize size() const { return m_size; }

    bool mayHold(Vec3 centre, double radius) const;
    Footprint footprintOf(const Polygon& polygon) const;

    /// The product of a vector with each pixel's ray, whose depth is 1.
    Ramp along(Vec3 vector) const
    {
        return {dot(vector, m_perColumn), dot(vector, m_perRow), dot(vector, m_corner)};
    }
    /// One over the depth at which each pixel shows a plane.
    Ramp nearnessOf(const Plane& plane) const
    {
        return along(plane.normal / -plane.heightOf(m_camera.eye()));
    }

private:
    Camera m_camera;
    QSize m_size;
    Vec3 m_corner;
    Vec3 m_perColumn;
    Vec3 m_perRow;
    std::array<Plane, 5> m_sides; ///< They face inward.
};

} // namespace snooker::raster
