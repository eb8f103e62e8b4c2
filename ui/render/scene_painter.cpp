#include "ui/render/scene_painter.h"

#include "ui/render/ball_painter.h"
#include "ui/render/cue_painter.h"
#include "ui/render/marks.h"
#include "ui/render/table_painter.h"
#include "ui/render/table_shape.h"
#include "ui/render/theme.h"

namespace snooker {
namespace {

constexpr Vec2 shadowOffset{0.006, -0.008}; // m
constexpr double shadowSize = 1.35;         // ball radii

Vec3 centreOf(const SceneBall& ball, double ballRadius)
{
    return withZ(ball.centre, ballRadius * (1 - 1.6 * ball.sunk));
}

void paintShadow(const WorldPainter& world, const SceneBall& ball, double ballRadius)
{
    const Camera& camera = world.camera();
    const Vec3 place = withZ(ball.centre + shadowOffset, 0);
    if (const std::optional<Vec2> centre = camera.project(place); centre && ball.sunk == 0) {
        const Vec2 half = Vec2{1, 1} * (shadowSize * ballRadius * camera.scaleAt(place));
        paintBallShadow(world.painter(), toPoint(*centre), half);
    }
}

void paintSceneBall(const WorldPainter& world, const Scene& scene, const SceneBall& ball)
{
    const Camera& camera = world.camera();
    const double ballRadius = scene.equipment().ballRadius;
    const BallDesign& design = Table::of(scene.table).designs[ball.ball];
    const Vec3 centre = centreOf(ball, ballRadius);
    BallStyle style{.colour = colourOf(design),
                    .surroundings = colourOf(scene.look.cloth),
                    .light = 1 - 0.85 * ball.sunk,
                    .opacity = std::min(1.0, 2.5 * (1 - ball.sunk))};
    if (ball.ball == Ball::White) {
        style.spots = spotAxesOf(ball);
        for (Vec3& axis : *style.spots) {
            axis = camera.toCameraAxes(axis);
        }
    }
    const QPointF place = toPoint(*camera.project(centre));
    const double radius = ballRadius * camera.scaleAt(centre) * (1 - 0.25 * ball.sunk);
    paintBall(world.painter(), place, radius, style);
    if (scene.look.ballValues && design.number != 0 && ball.sunk == 0) {
        paintNumber(world.painter(), place, radius, design);
    }
}

void paintGhost(const WorldPainter& world, Vec2 ghost, double ballRadius, const QColor& colour)
{
    const Vec3 centre = withZ(ghost, ballRadius);
    if (const std::optional<Vec2> place = world.camera().project(centre)) {
        const double radius = ballRadius * world.camera().scaleAt(centre) - 0.5;
        world.painter().setPen(QPen(theme::withAlpha(colour, 0.9), 1));
        world.painter().setBrush(theme::withAlpha(colour, 0.13));
        world.painter().drawEllipse(toPoint(*place), radius, radius);
    }
}

void paintBalls(const WorldPainter& world, const Scene& scene, const QRegion& exposed)
{
    const double ballRadius = scene.equipment().ballRadius;
    std::vector<SceneBall> shown;
    std::ranges::copy_if(scene.balls, std::back_inserter(shown), [&](const SceneBall& ball) {
        return exposed.intersects(boundsOf(world.camera(), ball, ballRadius).toAlignedRect());
    });
    std::ranges::stable_sort(shown, std::greater(), &SceneBall::sunk);
    for (const SceneBall& ball : shown) {
        paintShadow(world, ball, ballRadius);
    }
    for (const SceneBall& ball : shown) {
        paintSceneBall(world, scene, ball);
    }
}

} // namespace

Camera tableCamera(QSizeF viewport, TablePreset preset)
{
    constexpr double margin = 0.022; // m, for the table's shadow
    const Vec2 extent = (TableShape::of(preset).outer + Vec2{margin, margin}) * 2;
    return overheadCamera(viewport, {}, std::min(viewport.width() / extent.x, viewport.height() / extent.y));
}

QImage renderTable(QSize size, double pixelRatio, TablePreset preset, Cloth cloth, const QColor& background)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(background);
    QPainter painter(&image);
    const Camera camera = tableCamera(size, preset);
    const WorldPainter world(painter, camera);
    paintBed(world, preset, cloth, Detail::Fine);
    paintRails(world, preset, cloth, Detail::Fine);
    return image;
}

void paintPieces(const WorldPainter& world, const Scene& scene, const QRegion& exposed)
{
    const Marks marks(scene, world.camera());
    for (const Marks::Patch& patch : marks.patches) {
        world.fill(patch.outline, 0, patch.colour);
    }
    for (const Marks::Line& line : marks.lines) {
        world.stroke(line.points, 0, QPen(line.colour, line.width));
    }
    paintBalls(world, scene, exposed);
    for (const Marks::Ghost& ghost : marks.ghosts) {
        paintGhost(world, ghost.centre, scene.equipment().ballRadius, ghost.colour);
    }
    if (scene.cue) {
        paintCue(world, *scene.cue, scene.equipment().ballRadius);
    }
}

void paintScene(const WorldPainter& world, const Scene& scene, const QRect& viewport)
{
    paintBed(world, scene.table, scene.look.cloth, Detail::Plain);
    paintRails(world, scene.table, scene.look.cloth, Detail::Plain);
    paintPieces(world, scene, viewport);
}

QRectF boundsOf(const Camera& camera, const SceneBall& ball, double ballRadius)
{
    const Vec3 centre = centreOf(ball, ballRadius);
    const QPointF place = toPoint(camera.project(centre).value_or(Vec2{}));
    const double reach = (shadowSize * ballRadius + length(shadowOffset)) * camera.scaleAt(centre) + 2;
    return QRectF(place, place).adjusted(-reach, -reach, reach, reach);
}

} // namespace snooker
