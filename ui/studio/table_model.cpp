#include "ui/studio/table_model.h"

#include "ui/render/table_painter.h"
#include "ui/studio/light.h"

#include <algorithm>
#include <ranges>

namespace snooker::studio {
namespace {

constexpr double railTop = TableShape::railHeight;
constexpr double railBottom = -0.004; // m
constexpr double undercut = 0.015;    ///< How far a cushion's foot is behind its nose.

std::vector<Vec2> holeFor(const Circle& circle, int corners, double facing)
{
    std::vector<Vec2> hole;
    for (const Station& station : trackRound(circle, corners, facing)) {
        hole.push_back(station.point);
    }
    hole.pop_back();
    return hole;
}

/// Along a cushion's nose, with the cloth on the right. The straight has steps too, for the light to vary.
Track noseOf(const TableShape::Rail& rail)
{
    Track track;
    const auto add = [&](Vec2 point) {
        track.push_back({point, rail.cushion->separationFromBall(point, 0).normal});
    };
    for (const Vec2 point : std::views::reverse(rail.nose)) {
        const Vec2 from = track.empty() ? point : track.back().point;
        const int steps = static_cast<int>(std::ceil(distance(from, point) / 0.6));
        for (int step = 1; step < steps; ++step) {
            add(from + (point - from) * (1.0 * step / steps));
        }
        if (track.empty() || distance(from, point) > 1e-6) {
            add(point);
        }
    }
    return track;
}

void modelBed(Modeller& modeller, const Finish& bed, const Equipment& equipment, const TableShape& shape)
{
    std::vector<std::vector<Vec2>> holes;
    holes.reserve(equipment.pockets.size());
    for (const Pocket& pocket : equipment.pockets) {
        holes.push_back(holeFor(pocket.fall, fallSteps, bearing(pocket.inward)));
    }
    modeller.setHoles(holes);
    for (const TableShape::Rail& rail : shape.rails) {
        modeller.sweep(bed, noseOf(rail), {{0.02, 0}, {0.006, 0, 0.72}, {-undercut - 0.002, 0, 0}});
    }
    modeller.level(bed, {}, equipment.half + Vec2{0.035, 0.035}, {8, 4});
    modeller.setHoles({});
}

void modelCushion(Modeller& modeller, const Finish& cloth, const TableShape::Rail& rail, double noseHeight)
{
    const Track nose = noseOf(rail);
    const Section face{{-undercut, -0.012, 0.05},
                       {-0.0008, noseHeight - 0.008, 0.62},
                       {0.0005, noseHeight - 0.003, 1},
                       {-0.002, noseHeight + 0.001, 1.15},
                       {-0.008, noseHeight + 0.003, 1}};
    const Vec2 normal = rail.cushion->normal;
    modeller.sheet(
        cloth, static_cast<int>(nose.size()), static_cast<int>(face.size()) + 1, [&](int column, int row) {
            const Contour contour = row < std::ssize(face) ? face[row] : face.back();
            Vec3 position = withZ(nose[column].point + nose[column].outward * contour.out, contour.height);
            const double toWood =
                dot(position.xy(), normal) + rail.cushion->offset + TableShape::cushionWidth;
            const bool atWood = row == std::ssize(face);
            position = atWood ? withZ(position.xy() - normal * toWood, railTop) : position;
            const Vec2 place{cross(position.xy(), normal), position.z - dot(position.xy(), normal)};
            return Modeller::Knot{position, place, atWood ? 0.8 : contour.shade};
        });
}

void modelRails(Modeller& modeller, const Finish& wood, const Equipment& equipment, const TableShape& shape)
{
    std::vector<std::vector<Vec2>> holes;
    for (std::size_t i = 0; i < shape.pocketRims.size(); ++i) {
        const auto [centre, radius] = shape.pocketRims[i];
        holes.push_back(holeFor({centre, radius + 0.014}, 8, bearing(equipment.pockets[i].inward) + 22.5));
    }
    modeller.setHoles(holes);
    constexpr double width = TableShape::railWidth;
    const Track edge = trackRound(shape.outer, width, 6, 6);
    modeller.sweep(wood, edge,
                   {{-0.003, railBottom, 0.5},
                    {0.002, 0.012},
                    {0.001, 0.029},
                    {-0.004, 0.0375},
                    {-0.013, railTop},
                    {-width, railTop, 0.85}});
    modeller.setHoles({});
}

/// The frame stops short of each pocket, to leave room for its net.
void modelFrame(Modeller& modeller, const Finish& wood, const Equipment& equipment)
{
    constexpr double inset = 0.03; // m inside the noses, of the body that the frame is fixed to
    const double front = TableShape::cushionWidth + TableShape::railWidth - 0.012;
    const Section moulding{{-0.02, frameBottom, 0.5}, {-0.012, -0.22, 1.1}, {-0.026, -0.196, 0.8},
                           {-0.024, -0.07, 0.85},     {-0.002, -0.04},      {-0.002, railBottom, 0.35}};
    for (std::size_t i = 0; i < equipment.cushions.size(); ++i) {
        const Pocket& before = equipment.pockets[i];
        const Pocket& after = equipment.pockets[(i + 1) % equipment.pockets.size()];
        const Vec2 along = unit(after.mouth - before.mouth);
        const Vec2 outward = -equipment.cushions[i].normal;
        const auto gapAt = [](const Pocket& pocket) { return pocket.isMiddle() ? 0.095 : 0.06; };
        const Vec2 from = before.mouth + along * gapAt(before) + outward * front;
        const Vec2 to = after.mouth - along * gapAt(after) + outward * front;
        const Vec2 back = outward * -(front + inset);
        const Track track = trackThrough({from + back, from, to, to + back});
        for (std::size_t side = 0; side < 3; ++side) {
            modeller.sweep(wood.coloured(wood.colour.darker(side == 1 ? 100 : 120)),
                           {track[side], track[side + 1]}, moulding);
        }
    }
    modeller.block(wood.coloured(wood.colour.darker(160)), {}, equipment.half - Vec2{inset, inset},
                   frameBottom, -0.02);
}

void modelLegs(Modeller& modeller, const Finish& wood, Vec2 half)
{
    const Section turning{{0.088, floorLevel, 0.4}, {0.08, -0.785, 0.8},  {0.046, -0.735, 0.45},
                          {0.066, -0.705, 0.9},     {0.052, -0.675, 0.5}, {0.108, -0.48},
                          {0.112, -0.41},           {0.064, -0.345, 0.3}, {0.098, -0.31, 0.6},
                          {0.088, -0.29, 0.25}};
    Finish turned = wood;
    turned.repeat = {0.03, 3};
    // The lit floor round the table shows as streaks in their polish.
    turned.light = [](Vec3 place, Vec3 normal) {
        return lamp::lightAt(place, normal) * (0.3 + 0.75 * std::pow(2 * normal.x * normal.y, 4));
    };
    for (const double x : {-half.x + 0.17, -half.x / 3, half.x / 3, half.x - 0.17}) {
        for (const double y : {-half.y, half.y}) {
            const Track round = trackRound({{x, y}, 0}, 12, 15);
            modeller.sweep(turned, round, turning);
            modeller.block(wood.coloured(wood.colour.darker(130)), {x, y}, {0.095, 0.095}, -0.29,
                           frameBottom);
        }
    }
}

} // namespace

TableFinishes::TableFinishes(Modeller& modeller, const Grains& grains, Cloth colour)
{
    const Surface nap{
        .texture = grains.flecks, .palette = Palette({0.2, 0.085, 0.14}), .sharpness = 2.2, .pairedUpTo = 1};
    Surface marked = nap;
    marked.takesMarks = true;
    bed = {modeller.add(marked), colourOf(colour).lighter(116), lamp::lightAt, {0.2, 0.2}, true};
    cloth = {modeller.add(nap), bed.colour.darker(107), lamp::lightAt, bed.repeat};
    wood = {modeller.add({.texture = grains.wood,
                          .palette = Palette({0.27, 0.34, 0.36}),
                          .sharpness = 1.6,
                          .pairedUpTo = 0.6,
                          .gloss = 46}),
            QColor(0x7e, 0x39, 0x1e),
            lamp::lightAt,
            {1.3, 0.17}};
    leather = {modeller.add({.texture = grains.flecks, .palette = Palette({0.1, 0.11, 0.13}), .gloss = 26}),
               QColor(0xe2, 0xc8, 0x98),
               lamp::lightAt,
               {0.125, 0.125}};
    brass = {modeller.add({.gloss = 90}), QColor(0xc8, 0x98, 0x38), lamp::lightAt};
    cord = {modeller.add({}), QColor(0xee, 0xe6, 0xd0), lamp::lightAt};
}

void modelTable(Modeller& modeller, const TableFinishes& finishes, TablePreset preset)
{
    const Equipment& equipment = equipmentOf(preset);
    const TableShape& shape = TableShape::of(preset);
    modelBed(modeller, finishes.bed, equipment, shape);
    for (std::size_t i = 0; i < shape.rails.size(); ++i) {
        modelCushion(modeller, finishes.cloth, shape.rails[i], equipment.noseHeight);
        modelPocket(modeller, finishes, equipment, equipment.pockets[i], shape.pocketRims[i]);
    }
    modelRails(modeller, finishes.wood, equipment, shape);
    modelFrame(modeller, finishes.wood, equipment);
    modelLegs(modeller, finishes.wood, equipment.half);
}

} // namespace snooker::studio
