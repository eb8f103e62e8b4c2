#include "ui/studio/vantage.h"

#include "ui/render/table_shape.h"

#include <algorithm>

namespace snooker {
namespace {

double scaledAngle(double degrees, double factor)
{
    return 2 * toDegrees(std::atan(std::tan(toRadians(degrees / 2)) * factor));
}

/// A narrow window keeps the width of the view and gains height.
double widenedFor(QSizeF viewport, double fieldOfView)
{
    return std::min(scaledAngle(fieldOfView, std::max(1.0, 2.05 * viewport.height() / viewport.width())),
                    70.0);
}

std::vector<Vec3> cornersOf(TablePreset table, double height)
{
    const Vec2 outer = TableShape::of(table).outer;
    return {{outer.x, outer.y, height},
            {-outer.x, outer.y, height},
            {-outer.x, -outer.y, height},
            {outer.x, -outer.y, height}};
}

constexpr double eyeBehindWhite = 0.78; // m

double eyeHeightFor(const Stance& stance)
{
    return std::lerp(0.15, 0.8, std::pow(stance.height, 1.6));
}

/// Degrees below the level.
double sightOfWhite(const Stance& stance)
{
    return toDegrees(std::atan2(eyeHeightFor(stance), eyeBehindWhite));
}

} // namespace

Camera Vantage::cameraFor(QSizeF viewport) const
{
    const Vec3 sight = target - eye;
    return {{eye, bearing(sight.xy()), toDegrees(std::atan2(-sight.z, length(sight.xy())))},
            {{viewport.width(), viewport.height()}, fieldOfView, 0.05}};
}

bool Vantage::holds(std::span<const Vec3> points, QSizeF viewport, double share) const
{
    const Camera camera = cameraFor(viewport);
    return std::ranges::all_of(points, [&](Vec3 point) {
        const std::optional<Vec2> pixel = camera.project(point);
        return pixel && std::abs(2 * pixel->x / viewport.width() - 1) <= share &&
               std::abs(2 * pixel->y / viewport.height() - 1) <= share;
    });
}

Vantage between(const Vantage& from, const Vantage& to, double share)
{
    return {from.eye + (to.eye - from.eye) * share, from.target + (to.target - from.target) * share,
            std::lerp(from.fieldOfView, to.fieldOfView, share)};
}

Vantage framing(Vec3 eye, std::span<const Vec3> points, QSizeF viewport, double share)
{
    Vantage vantage{.eye = eye};
    for (const Vec3 point : points) {
        vantage.target += point / static_cast<double>(points.size());
    }
    const double away = length(vantage.target - eye);
    // Turning toward the points' middle moves it a little, so it takes a few turns.
    for (int turn = 0; turn < 4; ++turn) {
        const Camera camera = vantage.cameraFor(viewport);
        QPolygonF pixels;
        for (const Vec3 point : points) {
            pixels.append(toPoint(camera.toScreen(point)));
        }
        const QRectF box = pixels.boundingRect();
        const double filled =
            std::max({box.width() / viewport.width(), box.height() / viewport.height(), 0.01});
        vantage.target = eye + unit(camera.rayThrough(toVec(box.center()))) * away;
        vantage.fieldOfView = scaledAngle(vantage.fieldOfView, filled / share);
    }
    return vantage;
}

Vantage mainCamera(TablePreset table, QSizeF viewport)
{
    const Vec2 outer = TableShape::of(table).outer;
    std::vector<Vec3> points = cornersOf(table, TableShape::railHeight);
    points.push_back({outer.x, 0, -0.2});  // The frame
    points.push_back({-outer.x, 0, 0.28}); // The boards, as they show over the far end
    return framing({outer.x + 2.45, 0, 2.05}, points, viewport, 0.97);
}

Vantage behindTheCue(TablePreset table, const Viewpoint& viewpoint, const Stance& stance, QSizeF viewport)
{
    const Vec2 forward = heading(viewpoint.angle);
    const Vec3 white = withZ(viewpoint.white, 0);
    Vantage down{.eye = white + withZ(forward * -eyeBehindWhite, eyeHeightFor(stance)),
                 .fieldOfView = widenedFor(viewport, std::lerp(36, 16, stance.zoom))};
    // The white keeps its place, low in the picture.
    const double pitch = sightOfWhite(stance) - 0.27 * down.fieldOfView;
    down.target = down.eye + withZ(forward * heading(pitch).x, -heading(pitch).y) * 1.4;
    if (viewpoint.risen == 0) {
        return down;
    }
    const Vec3 standing = withZ(forward * -(3.0 + 0.9 * std::abs(forward.x)), 2.1);
    return between(down, framing(standing, cornersOf(table, 0), viewport, 0.9), eased(viewpoint.risen));
}

double opacityFromBehind(double elevation, const Stance& stance)
{
    return std::clamp((sightOfWhite(stance) - elevation - 2) / 3, 0.25, 1.0);
}

Vantage roundTheTable(TablePreset table, const Stroll& stroll, QSizeF viewport)
{
    // The way round is an oval with full corners, which keeps about as far from every rail.
    const Vec2 way = heading(stroll.bearing);
    const Vec2 oval =
        way / std::pow(std::pow(std::abs(way.x), 3.2) + std::pow(std::abs(way.y), 3.2), 1 / 3.2);
    const Vec2 outer = TableShape::of(table).outer;
    const double gap = std::lerp(1.75, 0.55, stroll.stance.zoom);
    const Vec3 eye{oval.x * (outer.x + gap), oval.y * (outer.y + gap),
                   std::lerp(0.14, 2.0, std::pow(stroll.stance.height, 1.5))};
    const double toward = std::lerp(0.15, 0.55, stroll.stance.zoom);
    return {eye, {oval.x * outer.x * toward, oval.y * outer.y * toward, -0.12}, widenedFor(viewport, 38)};
}

} // namespace snooker
