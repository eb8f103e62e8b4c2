#pragma once

#include "core/common/cue_colour.h"
#include "core/games/game.h"
#include "core/games/table.h"
#include "ui/dialogs/canvas.h"
#include "ui/render/look.h"

// Pictures for cards, of things on the cloth.

namespace snooker {

/// Its rack, with a stopwatch if it is played against the clock, or a cup if a referee calls misses.
Art gameArt(const Game& game, Cloth cloth);
/// One of its corner pockets, with a ball for scale.
Art pocketArt(TablePreset table, Cloth cloth);

enum class CuePart { Butt, Whole };
/// A cue at the white, seen from above.
Art cueArt(CueColour colour, Cloth cloth, CuePart part);

/// The whole table, with its balls enlarged and perhaps a place for the white to reach.
Art positionArt(const Position& balls, const std::optional<Circle>& zone, Cloth cloth);

} // namespace snooker
