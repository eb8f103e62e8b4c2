#pragma once

#include "ui/render/look.h"
#include "ui/render/table_shape.h"
#include "ui/studio/grain.h"
#include "ui/studio/modeller.h"

namespace snooker::studio {

inline constexpr double floorLevel = -0.82; // m from the cloth
inline constexpr double frameBottom = -0.25;
/// How far a potted ball falls before the pouch under its net hides it.
inline constexpr double pocketDepth = 0.215;
/// The corners of the polygon that stands for the circle of a fall.
inline constexpr int fallSteps = 24;

/// What a table is made of.
struct TableFinishes {
    TableFinishes(Modeller& modeller, const Grains& grains, Cloth colour);

    Finish bed;
    Finish cloth;
    Finish wood;
    Finish leather;
    Finish brass;
    Finish cord;
};

void modelTable(Modeller& modeller, const TableFinishes& finishes, TablePreset preset);

/// The slate's edge, the leather and the net.
void modelPocket(Modeller& modeller, const TableFinishes& finishes, const Equipment& equipment,
                 const Pocket& pocket, const Circle& rim);

} // namespace snooker::studio
