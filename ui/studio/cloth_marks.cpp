#include "ui/render/table_shape.h"
#include "ui/studio/light.h"
#include "ui/studio/pieces.h"

#include <ranges>

namespace snooker::studio {
namespace {

constexpr Vec3 upward{0, 0, 1};
constexpr Vec3 shadowInk{2, 8, 4};

Vec3 inkOf(const QColor& colour)
{
    return Vec3{colour.redF(), colour.greenF(), colour.blueF()} * 255;
}

Footprint footprintOnCloth(const Frustum& frustum, std::span<const Vec2> outline)
{
    Polygon polygon;
    for (const Vec2 corner : outline) {
        polygon.append(withZ(corner, 0));
    }
    return frustum.footprintOf(polygon);
}

/// A line thinner than a pixel is drawn fainter, so that it neither breaks up nor flickers. Its ends are cut
/// square, or toward the point of the screen that it curves round.
void markStretch(const Backdrop& backdrop, Vec2 from, Vec2 to, const QColor& colour, double pixels,
                 std::optional<Vec2> hub = {})
{
    const auto ends = backdrop.frustum.camera().projectLine(withZ(from, 0), withZ(to, 0));
    if (!ends || (*ends)[0] == (*ends)[1]) {
        return;
    }
    const auto [start, end] = *ends;
    const Vec2 normal = unit(leftOf(end - start));
    const double reach = std::max(pixels, 1.2) / 2 + 0.5;
    const auto sideAt = [&](Vec2 point) {
        const Vec2 cut = hub && std::abs(dot(unit(*hub - point), normal)) > 0.1 ? *hub - point : normal;
        return cut * ((reach + 0.5) / dot(cut, normal));
    };
    const Ramp across{normal.x, normal.y, -dot(normal, start)};
    const Floats strength = spread(colour.alphaF() * std::min(1.0, pixels / 1.2));
    backdrop.canvas.mark(
        {std::array{start - sideAt(start), end - sideAt(end), end + sideAt(end), start + sideAt(start)},
         backdrop.frustum.size()},
        inkOf(colour),
        [&](int x, int y) { return saturated(spread(reach) - magnitude(across.atPixels(x, y))) * strength; });
}

/// It has a true width, and so narrows with distance and slant.
void markChalkLine(const Backdrop& backdrop, Vec2 from, Vec2 to, double width, std::optional<Vec2> hub = {})
{
    const Camera& camera = backdrop.frustum.camera();
    const Vec2 middle = (from + to) / 2;
    const auto centre = camera.project(withZ(middle, 0));
    const auto ahead = camera.project(withZ(middle + unit(to - from) * width, 0));
    const auto beside = camera.project(withZ(middle + unit(leftOf(to - from)) * width, 0));
    if (centre && ahead && beside) {
        markStretch(backdrop, from, to, QColor(232, 240, 228, 175),
                    std::abs(cross(unit(*ahead - *centre), *beside - *centre)), hub);
    }
}

} // namespace

void markChalk(const Backdrop& backdrop, const Table& table)
{
    constexpr double width = 0.0032; // m
    constexpr int steps = 40;
    const auto& [baulkLine, dRadius, spots] = table.markings;
    const auto across = [&](int step) {
        return Vec2{table.markings.baulkLine, table.equipment.half.y * (2.0 * step / steps - 1)};
    };
    for (int step = 0; step < steps; ++step) {
        markChalkLine(backdrop, across(step), across(step + 1), width);
    }
    const TableShape::Outline d = arcOf({{baulkLine, 0}, dRadius}, 90, 180);
    for (const auto& [from, to] : std::views::pairwise(d)) {
        markChalkLine(backdrop, from, to, width, backdrop.frustum.camera().project({baulkLine, 0, 0}));
    }
    for (const Vec2 spot : spots) {
        backdrop.canvas.mark(footprintOnCloth(backdrop.frustum, arcOf({spot, 0.0045})), {232, 240, 228},
                             [](int, int) { return spread(0.5); });
    }
}

void markCloth(const Backdrop& backdrop, const Marks& marks)
{
    for (const auto& [outline, colour] : marks.patches) {
        backdrop.canvas.mark(footprintOnCloth(backdrop.frustum, outline), inkOf(colour),
                             [alpha = spread(colour.alphaF())](int, int) { return alpha; });
    }
    for (const auto& [points, colour, width] : marks.lines) {
        for (const auto& [from, to] : std::views::pairwise(points)) {
            markStretch(backdrop, from, to, colour, width * backdrop.pixelRatio);
        }
    }
}

/// Each strip of the lamp casts a shadow, and the cloth is darkest where the ball nearly touches it.
void markShadow(const Backdrop& backdrop, const SceneBall& ball, double ballRadius)
{
    const double reach = 1.42 * ballRadius;
    const Vec2 middle = ball.centre * (1 + 0.8 * ballRadius / lamp::height);
    const Ruler alongTable(backdrop.frustum, withZ(middle, 0), upward, {1 / ballRadius, 0, 0});
    const Ruler acrossTable(backdrop.frustum, withZ(middle, 0), upward, {0, 1 / ballRadius, 0});
    const Floats3 foot = spread(withZ(ball.centre - middle, 0) / ballRadius);
    const Floats strength = spread(1 - fade(ball.sunk, 0, 0.12));
    const auto blot = [](Floats x, Floats y, float radius) {
        const Floats inside = positive(1 - (x * x + y * y) * (1 / (radius * radius)));
        return inside * inside * (3 - 2 * inside);
    };
    const std::array outline{middle + Vec2{-reach, -reach}, middle + Vec2{reach, -reach},
                             middle + Vec2{reach, reach}, middle + Vec2{-reach, reach}};
    backdrop.canvas.mark(footprintOnCloth(backdrop.frustum, outline), shadowInk, [&](int x, int y) {
        const Floats depth = alongTable.depthAt(x, y);
        const Floats along = alongTable.at(x, y, depth);
        const Floats across = acrossTable.at(x, y, depth);
        const Floats lit = (1 - 0.46F * blot(along * 0.88F, across - 0.2F, 1.22F)) *
                           (1 - 0.46F * blot(along * 0.88F, across + 0.2F, 1.22F)) *
                           (1 - 0.8F * blot(along - foot.x, across - foot.y, 0.75F));
        return (1 - lit) * strength;
    });
}

/// It spreads and pales as the cue rises from the cloth.
void markShadow(const Backdrop& backdrop, const CueAxis& cue, double opacity)
{
    constexpr double spreadPerHeight = 0.28;
    const Vec2 tip = cue.tip.xy();
    const Vec2 back = unit(cue.back.xy());
    const double rise = cue.back.z / length(cue.back.xy());
    const double reach = std::min(distance(tip, cue.butt().xy()), 0.25 / rise);
    const double first = cueTipRadius + spreadPerHeight * cue.tip.z;
    const double widening = (cueButtRadius - cueTipRadius) / cueLength + spreadPerHeight * rise;
    const Vec2 side = leftOf(back);
    const Vec2 end = tip + back * reach;
    const double last = first + widening * reach;
    const Ruler alongCue(backdrop.frustum, withZ(tip, 0), upward, withZ(back, 0));
    const Ruler acrossCue(backdrop.frustum, withZ(tip, 0), upward, withZ(side, 0));
    const std::array outline{tip - side * first, end - side * last, end + side * last, tip + side * first};
    backdrop.canvas.mark(footprintOnCloth(backdrop.frustum, outline), shadowInk, [&](int x, int y) {
        const Floats depth = alongCue.depthAt(x, y);
        const Floats along = positive(alongCue.at(x, y, depth));
        const Floats across = acrossCue.at(x, y, depth) / (spread(first) + along * spread(widening));
        const Floats inside = positive(1 - across * across);
        return inside * inside * saturated(along * 60) * positive(1 - along * spread(1 / reach)) *
               spread(0.36 * opacity);
    });
}

} // namespace snooker::studio
