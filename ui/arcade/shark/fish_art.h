#pragma once

#include "core/arcade/shark_game.h"

#include <QImage>

namespace snooker::arcade {

/// A fish facing right, with its middle at the middle of the picture. `size` is half its length in pixels,
/// and `beat` is where its tail is in a stroke, in radians.
QImage renderFish(Species species, double size, double beat);

} // namespace snooker::arcade
