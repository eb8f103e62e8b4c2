#pragma once

#include "core/games/table.h"
#include "ui/raster/model.h"
#include "ui/render/look.h"

namespace snooker::studio {

using namespace raster;

/// All that never moves: a table in its venue, lit. It is built when first asked for, and shared for as long
/// as anyone holds it. Any thread may ask.
std::shared_ptr<const Model> setFor(TablePreset table, Cloth cloth, Venue venue);

} // namespace snooker::studio
