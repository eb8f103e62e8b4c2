#include "ui/studio/renderer.h"

#include "ui/studio/pieces.h"
#include "ui/studio/set.h"

#include <algorithm>
#include <ranges>

namespace snooker::studio {
namespace {

/// Whether the cue passes nearer to the eye than a ball does, where the two are in line.
bool isInFrontOf(const CueAxis& cue, Vec3 ball, Vec3 eye)
{
    const Vec3 sight = unit(ball - eye);
    const Vec3 aside = cue.back - sight * dot(cue.back, sight);
    const double along = std::clamp(dot(ball - cue.tip, aside) / (dot(aside, aside) + 1e-12), 0.0, cueLength);
    return dot(cue.tip + cue.back * along - ball, sight) < 0;
}

/// From far to near, with the cue among them.
void paintSolids(const Backdrop& backdrop, const Scene& scene, const Marks& marks)
{
    struct Solid {
        Vec3 centre;
        std::function<void()> paint;
    };
    const double radius = scene.equipment().ballRadius;
    std::vector<Solid> solids;
    solids.reserve(scene.balls.size() + marks.ghosts.size());
    for (const SceneBall& ball : scene.balls) {
        solids.push_back({centreInSet(ball, radius), [&] { shadeBall(backdrop, scene, ball); }});
    }
    for (const Marks::Ghost& ghost : marks.ghosts) {
        solids.push_back({withZ(ghost.centre, radius), [&] { shadeGhost(backdrop, ghost, radius); }});
    }
    std::ranges::stable_sort(solids, std::greater(),
                             [&](const Solid& solid) { return length(solid.centre - backdrop.eye()); });
    if (scene.cue) {
        // It goes after the nearest ball that it crosses in front of.
        const CueAxis axis(*scene.cue, radius);
        const Vec3 side = unit(cross(backdrop.eye() - axis.tip, axis.back));
        const auto covered = std::ranges::find_if(std::views::reverse(solids), [&](const Solid& solid) {
            return std::abs(dot(solid.centre - axis.tip, side)) < radius + 2 * cueButtRadius &&
                   isInFrontOf(axis, solid.centre, backdrop.eye());
        });
        solids.insert(covered.base(), {{}, [&, axis] { shadeCue(backdrop, axis, *scene.cue); }});
    }
    for (const Solid& solid : solids) {
        solid.paint();
    }
}

QRect reachOfSphere(const Frustum& frustum, Vec3 centre, double radius)
{
    const Camera& camera = frustum.camera();
    if (!frustum.mayHold(centre, radius)) {
        return {};
    }
    if (camera.depth(centre) < 2 * radius + camera.nearest()) {
        return {{}, frustum.size()};
    }
    // Toward the side of a wide view, a sphere is drawn out.
    const double stretch = length(centre - camera.eye()) / (camera.depth(centre) - radius);
    const double reach = radius * camera.scaleAt(centre) * stretch + 3;
    const QPointF middle = toPoint(camera.toScreen(centre));
    return QRectF(middle, middle).adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

} // namespace
} // namespace snooker::studio

namespace snooker {

/// The picture of the set alone.
struct Renderer::Still {
    std::shared_ptr<const raster::Model> set;
    std::optional<Camera> camera;
    raster::Rasteriser rasteriser;
    raster::Canvas canvas;
};

Renderer::Renderer() : m_still(std::make_unique<Still>()) {}

Renderer::~Renderer() = default;

QImage Renderer::pictureOf(const Scene& scene, const Camera& camera, double pixelRatio)
{
    using namespace studio;
    auto& [stillSet, stillCamera, rasteriser, canvas] = *m_still;
    const Frustum frustum(camera);
    const Backdrop backdrop{canvas, frustum, rasteriser, pixelRatio};
    std::shared_ptr<const Model> set = setFor(scene.table, scene.look.cloth, scene.look.venue);
    if (set == stillSet && camera == stillCamera) {
        canvas.removePaint();
    } else {
        stillSet = std::move(set);
        stillCamera = camera;
        rasteriser.draw(*stillSet, frustum, canvas);
        markChalk(backdrop, Table::of(scene.table));
        canvas.keepPaint();
    }

    const Marks marks(scene, camera);
    markCloth(backdrop, marks);
    for (const SceneBall& ball : scene.balls) {
        markShadow(backdrop, ball, scene.equipment().ballRadius);
    }
    if (scene.cue) {
        markShadow(backdrop, CueAxis(*scene.cue, scene.equipment().ballRadius), scene.cue->opacity);
    }
    paintSolids(backdrop, scene, marks);
    return canvas.image();
}

QRegion reachOfPieces(const Scene& scene, const Camera& camera)
{
    using namespace studio;
    const Frustum frustum(camera);
    const double radius = scene.equipment().ballRadius;
    QRegion reach;
    for (const SceneBall& ball : scene.balls) {
        reach +=
            reachOfSphere(frustum, centreInSet(ball, radius) - Vec3{0, 0, radius / 2}, shadowReach * radius);
    }
    if (scene.cue) {
        // A box round the cue and the cloth beneath it.
        const CueAxis axis(*scene.cue, radius);
        const Vec3 side = withZ(leftOf(heading(scene.cue->shot.angle)), 0);
        const Vec3 tip = axis.tip - axis.back * (12 * cueTipRadius);
        QRect box;
        for (const double lift : {0.0, 1.0}) {
            const auto at = [&](Vec3 point, double aside) {
                return withZ(point.xy(), lift * (point.z + 0.03)) + side * aside;
            };
            box |= frustum
                       .footprintOf(
                           {at(tip, -0.04), at(axis.butt(), -0.11), at(axis.butt(), 0.11), at(tip, 0.04)})
                       .bounds();
        }
        for (const double aside : {-1.0, 1.0}) {
            const Vec3 front = tip + side * (0.04 * aside);
            const Vec3 back = axis.butt() + side * (0.11 * aside);
            box |= frustum
                       .footprintOf({withZ(front.xy(), 0), withZ(back.xy(), 0), back + Vec3{0, 0, 0.03},
                                     front + Vec3{0, 0, 0.03}})
                       .bounds();
        }
        reach += box;
    }
    return reach;
}

} // namespace snooker
