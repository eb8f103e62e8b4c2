#include "core/physics/table.h"

#include <algorithm>

namespace snooker {
namespace {

/// A pocket of the television templates, in metres from its mouth.
struct PocketShape {
    double setBack; ///< Along the cushion to the start of the first arc.
    double firstRadius;
    double sweep; ///< Degrees of the first arc.
    double secondRadius;
    double fallOffset; ///< Behind each cushion line that meets here.
    double fallRadius;
};

constexpr PocketShape corner{0.0903, 0.0762, 28.61, 0.1143, 0.0476, 0.0889};
constexpr PocketShape middle{0.1103, 0.0794, 54, 0.0532, 0.0516, 0.0532};
constexpr double clubPocketScale = 1.2;

/// Only the cloth slows these balls. On the usual cloth, full power would roll for over a minute.
constexpr Physics classicPhysics{.rollingFriction = 0.05, .ideal = true};

const PocketShape& shapeAt(Vec2 mouth)
{
    return mouth.x == 0 ? middle : corner;
}

Jaw makeJaw(Vec2 mouth, Vec2 intoPocket, Vec2 normal, double scale)
{
    const PocketShape& shape = shapeAt(mouth);
    const Vec2 turn = heading(shape.sweep);
    const Vec2 junction = normal * turn.x + intoPocket * turn.y;
    const Vec2 first = mouth - (intoPocket * shape.setBack + normal * shape.firstRadius) * scale;
    const Vec2 second = first + junction * ((shape.firstRadius - shape.secondRadius) * scale);
    return {{first, shape.firstRadius * scale}, {second, shape.secondRadius * scale}, junction, intoPocket};
}

Pocket makePocket(Vec2 mouth, double scale)
{
    const PocketShape& shape = shapeAt(mouth);
    const Vec2 outward{mouth.x / halfLength, mouth.y / halfWidth};
    return {{mouth + outward * (shape.fallOffset * scale), shape.fallRadius * scale}, mouth, unit(outward)};
}

Table makeTable(double pocketScale, const Physics& physics)
{
    // Anticlockwise, so that the cloth is on the left of each cushion.
    constexpr std::array<Vec2, 6> mouths{{{-halfLength, -halfWidth},
                                          {0, -halfWidth},
                                          {halfLength, -halfWidth},
                                          {halfLength, halfWidth},
                                          {0, halfWidth},
                                          {-halfLength, halfWidth}}};
    Table table{.physics = physics};
    for (std::size_t i = 0; i < mouths.size(); ++i) {
        const Vec2 from = mouths[i];
        const Vec2 to = mouths[(i + 1) % mouths.size()];
        const Vec2 along = unit(to - from);
        const Vec2 normal = leftOf(along);
        table.cushions[i] = {
            normal,
            -dot(from, normal),
            {makeJaw(from, -along, normal, pocketScale), makeJaw(to, along, normal, pocketScale)}};
        table.pockets[i] = makePocket(from, pocketScale);
    }
    return table;
}

} // namespace

const Table& Table::of(TablePreset preset)
{
    static const std::array tables{makeTable(clubPocketScale, {}), makeTable(1, {}),
                                   makeTable(clubPocketScale, classicPhysics)};
    return tables[static_cast<std::size_t>(preset)];
}

const Pocket& Table::pocketNearest(Vec2 centre) const
{
    return *std::ranges::min_element(
        pockets, {}, [&](const Pocket& pocket) { return lengthSquared(pocket.mouth - centre); });
}

bool Table::holdsBallAt(Vec2 centre, double slack) const
{
    if (std::abs(centre.x) <= centreLimit.x && std::abs(centre.y) <= centreLimit.y) {
        return true;
    }
    const Pocket& pocket = pocketNearest(centre);
    const bool beforeFall = dot(centre - pocket.fall.centre, pocket.inward) < 0 &&
                            distance(centre, pocket.fall.centre) > pocket.fall.radius - slack;
    const bool withinRails =
        std::abs(centre.x) < halfLength + ballDiameter && std::abs(centre.y) < halfWidth + ballDiameter;
    return withinRails && beforeFall && cushionBeside(centre).separationFromBall(centre).gap >= -slack;
}

} // namespace snooker
