#pragma once

#include "ui/studio/table_model.h"

namespace snooker::studio {

/// The room round a table, whose outer size is given. Its walls are seen only from inside, so a camera may
/// stand beyond them.
void modelVenue(Modeller& modeller, const Grains& grains, const TableFinishes& table, Venue venue,
                Vec2 outer);

/// The colour that a venue's walls lend to a polished ball.
QColor reflectionOf(Venue venue);

} // namespace snooker::studio
