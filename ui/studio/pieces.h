#pragma once

#include "ui/raster/rasteriser.h"
#include "ui/render/cue_painter.h"
#include "ui/render/marks.h"

// What is painted over a picture of the set.

namespace snooker::studio {

using namespace raster;

/// A picture of the set, and how it was taken.
struct Backdrop {
    Canvas& canvas;
    const Frustum& frustum;
    const Rasteriser& rasteriser;
    double pixelRatio = 1; ///< Pixels to each of the window's own.

    Vec3 eye() const { return frustum.camera().eye(); }

    /// Paints something that stands in a flat outline, but for where the set is in front of that.
    template <typename Shade>
    void paintStanding(const Polygon& outline, Vec3 normal, const Shade& shade) const
    {
        if (const Footprint footprint = frustum.footprintOf(outline); !footprint.isEmpty()) {
            const Ramp nearness = frustum.nearnessOf(Plane::through(outline[0], normal));
            canvas.paint(footprint, rasteriser.inFrontOf(nearness, footprint.bounds()), shade);
        }
    }
};

/// Where the pixels' rays meet a plane, as a distance along an axis from a point of it.
class Ruler {
public:
    Ruler(const Frustum& frustum, Vec3 origin, Vec3 normal, Vec3 axis)
        : m_nearness(frustum.nearnessOf(Plane::through(origin, normal))),
          m_measure(frustum.along(axis) + m_nearness * dot(frustum.camera().eye() - origin, axis))
    {
    }

    Floats depthAt(int x, int y) const { return 1 / greater(m_nearness.atPixels(x, y), spread(1e-3)); }
    Floats at(int x, int y, Floats depth) const { return m_measure.atPixels(x, y) * depth; }

private:
    Ramp m_nearness;
    Ramp m_measure;
};

/// The centre of a ball on the cloth or in a pocket.
Vec3 centreInSet(const SceneBall& ball, double ballRadius);
/// How far from a ball's centre it or its shadow may be painted, in its radii.
inline constexpr double shadowReach = 2.1;

void markChalk(const Backdrop& backdrop, const Table& table);
void markCloth(const Backdrop& backdrop, const Marks& marks);
void markShadow(const Backdrop& backdrop, const SceneBall& ball, double ballRadius);
void markShadow(const Backdrop& backdrop, const CueAxis& cue, double opacity);

void shadeBall(const Backdrop& backdrop, const Scene& scene, const SceneBall& ball);
void shadeGhost(const Backdrop& backdrop, const Marks::Ghost& ghost, double ballRadius);
void shadeCue(const Backdrop& backdrop, const CueAxis& axis, const SceneCue& cue);

} // namespace snooker::studio
