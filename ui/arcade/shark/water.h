#pragma once

class QPainter;

// The scenery of the sea, in its units. It is the same in every game.

namespace snooker::arcade {

/// What never moves: the water and its shafts of light, the far reefs, the sand, rocks and coral.
void paintSeabed(QPainter& painter);
/// What moves behind the fish: the waves, a distant shoal, plankton and kelp.
void paintCurrents(QPainter& painter, double seconds);

} // namespace snooker::arcade
