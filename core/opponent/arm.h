#pragma once

#include "core/common/dice.h"
#include "core/physics/shot.h"

#include <vector>

namespace snooker {

/// How far one stroke is from what was meant, in standard deviations.
struct ArmError {
    double angle = 0;
    double speed = 0;
    double side = 0;
    double top = 0;

    static ArmError drawn(Dice& dice) { return {dice.normal(), dice.normal(), dice.normal(), dice.normal()}; }
};

/// How steady a computer is. The defaults are the Champion's.
struct Arm {
    double shake = 1;      ///< Multiplies the error in angle.
    double clumsiness = 1; ///< Multiplies the errors in speed and in the tip's offset.
    double sideShake = 0;  ///< Degrees of further error for each ball radius of side.

    /// Degrees. Power and a raised cue both cost accuracy.
    double angleDeviation(const Shot& shot) const;
    /// Degrees by which the white's line varies, with the swerve that unintended side gives it.
    double lineDeviation(const Shot& shot) const;
    /// The shot that is struck when one is intended.
    Shot deliver(const Shot& intended, const ArmError& error) const;
};

struct WeightedError {
    ArmError error;
    double weight = 1;
};

/// Errors whose weighted mean stands in for the arm's, far more closely than as many random draws would.
/// The first is no error at all, and any odd number from the start are spread evenly round it.
std::vector<WeightedError> spreadOfErrors(std::size_t count, Dice& dice);

} // namespace snooker
