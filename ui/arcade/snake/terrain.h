#pragma once

#include "ui/arcade/snake/diorama.h"

// The fixed parts of a snake's field.

namespace snooker::arcade {

/// The tiles, their edges over holes, and the shadows of walls. The cells come farthest first.
void paintFloor(const Diorama& scene, std::span<const Cell> cells);
void paintWall(const Diorama& scene, Cell cell);

} // namespace snooker::arcade
