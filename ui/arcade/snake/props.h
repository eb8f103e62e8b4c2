#pragma once

#include "ui/arcade/snake/diorama.h"

namespace snooker::arcade {

/// Whatever stands on a cell of floor: a coin, a banknote, a volley of shots, or the light of an open exit.
void paintProps(const Diorama& scene, Cell cell);

} // namespace snooker::arcade
