#pragma once

#include "ui/table/easel.h"
#include "ui/table/scene.h"

// The table itself, from any viewpoint. Paint the bed, then the far sides, the balls, and the near sides.

namespace snooker {

/// Fine detail adds the cloth's nap, the wood's grain and soft shadows. It suits a picture that is kept.
enum class Detail { Plain, Fine };

/// A near side is one that the eye is outside of, so that it can hide a ball.
enum class Sides { Far, Near };

QColor colourOf(Cloth cloth);

/// The floor and boards round the table, and its legs, for a view from the side.
void paintArena(const Easel& easel, const QRectF& viewport);
void paintBed(const Easel& easel, TablePreset preset, Cloth cloth, Detail detail);
void paintSides(const Easel& easel, TablePreset preset, Cloth cloth, Detail detail, Sides which);

} // namespace snooker
