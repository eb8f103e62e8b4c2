#pragma once

#include "ui/render/scene.h"
#include "ui/render/world_painter.h"

// The table from above. Paint the bed, and then the rails.

namespace snooker {

/// Fine detail adds the cloth's nap, the wood's grain and soft shadows. It suits a picture that is kept.
enum class Detail { Plain, Fine };

QColor colourOf(Cloth cloth);

void paintBed(const WorldPainter& world, TablePreset preset, Cloth cloth, Detail detail);
void paintRails(const WorldPainter& world, TablePreset preset, Cloth cloth, Detail detail);

} // namespace snooker
