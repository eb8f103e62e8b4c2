#pragma once

#include "core/arcade/shark_game.h"

class QPainter;

namespace snooker::arcade {

/// What the shark's body is doing, which makes no difference to the game.
struct SharkPose {
    double beat = 0; ///< Radians through the stroke of its tail.
    double gape = 0; ///< From 0, jaws shut, to 1.
    double hurt = 0; ///< From 1, just stung, to 0.

    void follow(const SharkGame& game, double seconds);
};

/// In the sea's units.
void paintShark(QPainter& painter, const Shark& shark, const SharkPose& pose);

} // namespace snooker::arcade
