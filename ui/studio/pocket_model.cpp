#include "ui/studio/table_model.h"

#include <algorithm>

namespace snooker::studio {
namespace {

/// The cloth rolls over the slate's edge.
void modelFall(Modeller& modeller, const Finish& cloth, const Pocket& pocket)
{
    const int steps = pocket.isMiddle() ? 10 : 8;
    const double sweep = 360.0 * steps / fallSteps;
    modeller.sweep(cloth, trackRound(pocket.fall, steps, bearing(-pocket.inward) - sweep / 2, sweep),
                   {{0, 0}, {-0.003, -0.002, 0.9}, {-0.005, -0.009, 0.7}, {-0.005, -0.045, 0.08}});
}

/// Degrees from a pocket's axis at which a circle round it meets the cushions' backs.
double reachOf(const Circle& circle, const Pocket& pocket, const Equipment& equipment)
{
    const double toBack = std::abs(circle.centre.y) - equipment.half.y - TableShape::cushionWidth;
    return (pocket.isMiddle() ? 90 : 135) + toDegrees(std::asin(toBack / circle.radius));
}

void modelLeather(Modeller& modeller, const TableFinishes& finishes, const Equipment& equipment,
                  const Pocket& pocket, const Circle& rim)
{
    constexpr double top = TableShape::railHeight;
    const int steps = pocket.isMiddle() ? 12 : 18;
    const double evenReach = std::min(reachOf(rim, pocket, equipment),
                                      reachOf({rim.centre, rim.radius + 0.027}, pocket, equipment));
    // Each ring of the section ends on the cushions' backs, and sinks to them there.
    const auto ring = [&](const Finish& finish, const Section& section) {
        modeller.sheet(finish, steps + 3, static_cast<int>(section.size()), [&](int column, int row) {
            const auto [out, height, shade] = section[row];
            const bool atEnd = column == 0 || column == steps + 2;
            const double reach =
                atEnd ? reachOf({rim.centre, rim.radius + out}, pocket, equipment) + 5 : evenReach;
            const double turn = reach * (2.0 * std::clamp(column - 1, 0, steps) / steps - 1);
            return Modeller::Knot{
                withZ(rim.centre + heading(bearing(pocket.inward) + turn) * (rim.radius + out),
                      atEnd ? std::min(height, top - 0.002) : height),
                {toRadians(turn) * rim.radius, out - height},
                atEnd ? shade / 2 : shade};
        });
    };
    ring(finishes.brass, {{0.027, top - 0.0005}, {0.02, top + 0.002, 0.7}});
    ring(finishes.leather, {{0.021, top + 0.001, 0.6},
                            {0.017, top + 0.0065},
                            {0.007, top + 0.0075},
                            {0, top + 0.003, 0.9},
                            {-0.001, top - 0.012, 0.55}});
    ring(finishes.leather.coloured(QColor(0x3a, 0x26, 0x18)),
         {{-0.001, top - 0.012, 0.7}, {0.002, -0.012, 0.08}});
}

void modelNet(Modeller& modeller, const TableFinishes& finishes, const Circle& rim)
{
    constexpr int sides = 10;
    constexpr double cordShare = 0.11; // of a mesh's width
    const double mouth = rim.radius + 0.002;
    const Section bag{{0.034, -0.135, 0.42},
                      {0.6 * mouth + 0.012, -0.105, 0.45},
                      {0.93 * mouth, -0.072, 0.4},
                      {mouth, -0.038, 0.3},
                      {mouth, -0.004, 0.14}};
    const Track round = trackRound({rim.centre, 0}, sides);
    for (std::size_t side = 0; side < sides; ++side) {
        for (std::size_t row = 0; row + 1 < bag.size(); ++row) {
            const auto at = [&](double share, std::size_t level) {
                const Vec2 outward = round[side].outward * (1 - share) + round[side + 1].outward * share;
                return withZ(rim.centre + outward * bag[level].out, bag[level].height);
            };
            for (const auto& [left, right] : {std::pair{row, row + 1}, {row + 1, row}}) {
                modeller.scrap(finishes.cord,
                               {at(0, left), at(cordShare, left), at(1, right), at(1 - cordShare, right)},
                               bag[row].shade);
            }
        }
    }
    // A lining that is seen only from inside makes a dark hole, against which the cords and a ball stand out.
    Section lining;
    for (const std::size_t row : {4, 2, 0}) {
        lining.push_back({bag[row].out + 0.005, bag[row].height});
    }
    modeller.sweep(finishes.cord.coloured(QColor(0x12, 0x0e, 0x0c)), round, lining);
    // A ring at the net's foot leads into a pouch, whose inside is black.
    const Finish pouch = finishes.leather.coloured(QColor(0x46, 0x2c, 0x1a));
    modeller.sweep(finishes.brass, trackRound({rim.centre, 0}, 2 * sides),
                   {{0.034, -0.144, 0.6}, {0.039, -0.139, 0.9}, {0.033, -0.133, 0.5}});
    modeller.sweep(pouch, round, {{0.012, -pocketDepth - 0.008, 0.4}, {0.034, -0.2}, {0.034, -0.144, 0.7}});
    modeller.sweep(pouch, round, {{0.033, -0.133, 0.1}, {0.031, -0.16, 0}, {0, -0.16, 0}});
}

} // namespace

void modelPocket(Modeller& modeller, const TableFinishes& finishes, const Equipment& equipment,
                 const Pocket& pocket, const Circle& rim)
{
    modelFall(modeller, finishes.cloth, pocket);
    modelLeather(modeller, finishes, equipment, pocket, rim);
    modelNet(modeller, finishes, rim);
}

} // namespace snooker::studio
