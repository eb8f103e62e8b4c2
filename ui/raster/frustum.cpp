#include "ui/raster/frustum.h"

#include <algorithm>

namespace snooker::raster {

Frustum::Frustum(const Camera& camera)
    : m_camera(camera), m_size(qRound(camera.viewport().x), qRound(camera.viewport().y)),
      m_corner(camera.rayThrough({})), m_perColumn(camera.rayThrough({1, 0}) - m_corner),
      m_perRow(camera.rayThrough({0, 1}) - m_corner)
{
    // The sides stand a pixel outside the screen, so that its edge is covered whole.
    const Vec2 far = camera.viewport() + Vec2{1, 1};
    const std::array<Vec2, 4> corners{{{-1, -1}, {far.x, -1}, far, {-1, far.y}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 inward = cross(camera.rayThrough(corners[i]), camera.rayThrough(corners[(i + 1) % 4]));
        m_sides[i] = Plane::through(camera.eye(), unit(inward));
    }
    const Vec3 forward = camera.rayThrough(camera.viewport() / 2);
    m_sides[4] = Plane::through(camera.eye() + forward * camera.nearest(), forward);
}

bool Frustum::mayHold(Vec3 centre, double radius) const
{
    return std::ranges::all_of(m_sides, [&](const Plane& side) { return side.heightOf(centre) > -radius; });
}

Footprint Frustum::footprintOf(const Polygon& polygon) const
{
    QVarLengthArray<Vec2, 16> corners;
    const Vec2 size = m_camera.viewport();
    for (const Vec3 corner : polygon) {
        const std::optional<Vec2> pixel = m_camera.project(corner);
        if (pixel && pixel->x >= 0 && pixel->y >= 0 && pixel->x <= size.x && pixel->y <= size.y) {
            corners.append(*pixel);
        }
    }
    if (corners.size() < polygon.size()) {
        Polygon inside = polygon;
        for (const Plane& side : m_sides) {
            inside = split(inside, side).front;
        }
        corners.resize(inside.size());
        std::ranges::transform(inside, corners.begin(),
                               [&](Vec3 corner) { return m_camera.toScreen(corner); });
    }
    return {corners, m_size};
}

} // namespace snooker::raster
