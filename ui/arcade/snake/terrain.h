#pragma once

#include "ui/arcade/snake/diorama.h"

// The fixed parts of a snake's field. Tiles and walls must each be painted from far to near.

namespace snooker::arcade {

/// Lights far below the field, which show through its holes and past its edges.
void paintDepths(const Diorama& scene);
/// The sides of the slab under a cell, where they show over a hole.
void paintFooting(const Diorama& scene, Cell cell);
/// A cell of floor, with the brink of a hole or the shadow of a wall.
void paintTile(const Diorama& scene, Cell cell);
void paintWall(const Diorama& scene, Cell cell);

} // namespace snooker::arcade
