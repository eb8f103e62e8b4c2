#pragma once

#include "core/match/setup.h"
#include "core/opponent/arm.h"

namespace snooker {

/// All that sets one computer apart from another. The defaults are those of a balanced Champion.
struct Skill {
    Arm arm;
    int budget = 300'000;             ///< Simulated events for the search among pots; the others take shares.
    double maxSide = Shot::maxOffset; ///< The most side that it uses, in ball radii.
    double maxTop = Shot::maxOffset;  ///< The most top or screw.
    bool seesTricks = true;           ///< It looks for plants and doubles.
    double foresight = 1;             ///< What a position counts for, beside the points of the stroke itself.
    double caution = 1;               ///< What the opponent's position counts for, beside its own.
    bool mindsScore = true;           ///< It plays to win the frame, and not only for points.
};

Skill skillOf(Computer computer);

} // namespace snooker
