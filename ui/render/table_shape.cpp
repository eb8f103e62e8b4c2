#include "ui/render/table_shape.h"

#include <algorithm>
#include <utility>

namespace snooker {
namespace {

using Outline = TableShape::Outline;

constexpr double leatherWidth = 0.011; // m
constexpr double brassWidth = 0.018;
constexpr double cornerRadius = 0.095;

Outline reversed(Outline outline)
{
    std::ranges::reverse(outline);
    return outline;
}

Outline joined(std::initializer_list<Outline> parts)
{
    Outline whole;
    for (const Outline& part : parts) {
        whole.insert(whole.end(), part.begin(), part.end());
    }
    return whole;
}

Outline arcBetween(const Circle& circle, Vec2 from, Vec2 to)
{
    return arcOf(circle, bearing(from), degreesBetween(from, to));
}

/// Where a circle crosses the back of a cushion, on the side that a direction points to.
Vec2 atCushionBack(const Circle& circle, const Cushion& cushion, Vec2 direction)
{
    const double behind = -dot(circle.centre, cushion.normal) - cushion.offset - TableShape::cushionWidth;
    return cushion.normal * behind + direction * std::sqrt(square(circle.radius) - square(behind));
}

/// One end of a rail. Each outline runs from the straight toward the pocket's axis.
struct End {
    End(const Equipment& equipment, const Cushion& cushion, const Jaw& jaw)
    {
        const Pocket& pocket = equipment.pocketNearest(jaw.first.centre);
        nose = joined(
            {arcBetween(jaw.first, cushion.normal, jaw.junction),
             arcBetween(jaw.second, jaw.junction, atCushionBack(jaw.second, cushion, jaw.intoPocket))});
        hole = {holeCentre(pocket), distance(holeCentre(pocket), nose.back())};

        const auto rim = [&](double beyond) {
            const Circle circle{hole.centre, hole.radius + beyond};
            // It runs a little past the axis, so that no seam shows where the two halves meet.
            return arcBetween(circle, atCushionBack(circle, cushion, -jaw.intoPocket),
                              pocket.inward + (jaw.intoPocket + cushion.normal) * 0.04);
        };
        wall = rim(0);
        leather = joined({wall, reversed(rim(leatherWidth))});
        brass = joined({wall, reversed(rim(leatherWidth + brassWidth))});

        const double width = TableShape::cushionWidth + TableShape::railWidth;
        if (pocket.isMiddle()) {
            edge = {pocket.mouth + pocket.inward * width};
        } else {
            const Vec2 centre = pocket.mouth + pocket.inward * ((width - cornerRadius) * std::numbers::sqrt2);
            edge = arcBetween({centre, cornerRadius}, -cushion.normal, pocket.inward);
        }
    }

    Circle hole;
    Outline nose;
    Outline wall;
    Outline edge;
    Outline leather;
    Outline brass;
};

TableShape shapeOf(const Equipment& equipment)
{
    const Vec2 back = equipment.half + Vec2{TableShape::cushionWidth, TableShape::cushionWidth};
    TableShape shape{.outer = back + Vec2{TableShape::railWidth, TableShape::railWidth},
                     .bed = {-back, {back.x, -back.y}, back, {-back.x, back.y}}};
    for (const Cushion& cushion : equipment.cushions) {
        const End first(equipment, cushion, cushion.jaws[0]);
        const End second(equipment, cushion, cushion.jaws[1]);
        const Outline edge = joined({reversed(second.edge), first.edge});
        shape.rails.push_back({.cushion = &cushion,
                               .nose = joined({reversed(first.nose), second.nose}),

                               .edge = edge,
                               .wood = joined({reversed(first.wall), second.wall, edge}),
                               .leather = {first.leather, second.leather},
                               .brass = {first.brass, second.brass}});
        shape.holes.push_back(arcOf(first.hole));
        shape.pocketRims.push_back(first.hole);
    }
    for (const Pocket& pocket : equipment.pockets) {
        Outline fall = arcOf(pocket.fall);
        for (Vec2& point : fall) {
            point = {std::clamp(point.x, -back.x, back.x), std::clamp(point.y, -back.y, back.y)};
        }
        shape.holes.push_back(fall);
    }
    return shape;
}

} // namespace

const TableShape& TableShape::of(TablePreset preset)
{
    static const std::array shapes{shapeOf(equipmentOf(TablePreset::Club)),
                                   shapeOf(equipmentOf(TablePreset::Tournament)),
                                   shapeOf(equipmentOf(TablePreset::Classic))};
    return shapes[std::to_underlying(preset)];
}

Vec2 holeCentre(const Pocket& pocket)
{
    return pocket.mouth + pocket.inward * 0.064;
}

Outline arcOf(const Circle& circle, double from, double sweep)
{
    const double degreesPerStep = circle.radius > 0.15 ? 3 : 8;
    const int steps = 1 + static_cast<int>(std::abs(sweep) / degreesPerStep);
    Outline points;
    points.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        points.push_back(circle.centre + heading(from + sweep * step / steps) * circle.radius);
    }
    return points;
}

} // namespace snooker
