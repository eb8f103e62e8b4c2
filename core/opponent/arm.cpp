#include "core/opponent/arm.h"

namespace snooker {
namespace {

constexpr double speedDeviation = 0.03;  // of the speed
constexpr double offsetDeviation = 0.01; // ball radii

/// The digits of an index mirrored about the point, which fill 0 to 1 evenly (Halton's sequence).
double mirroredDigits(std::size_t index, std::size_t base)
{
    double sum = 0;
    for (double place = 1; index > 0; index /= base) {
        place /= static_cast<double>(base);
        sum += place * static_cast<double>(index % base);
    }
    return sum;
}

} // namespace

double Arm::angleDeviation(const Shot& shot) const
{
    return (shake * (0.02 + 0.005 * shot.speed) + sideShake * std::abs(shot.side)) *
           (1 + shot.elevation / 15);
}

double Arm::lineDeviation(const Shot& shot) const
{
    // Two sevenths of the spin about the line of travel end up as sideways speed.
    const double swerve = 2.0 / 7 * 2.5 * offsetDeviation * clumsiness * shot.elevation;
    return length(Vec2{angleDeviation(shot), swerve});
}

Shot Arm::deliver(const Shot& intended, const ArmError& error) const
{
    return Shot{intended.angle + error.angle * angleDeviation(intended),
                intended.speed * (1 + error.speed * speedDeviation * clumsiness),
                intended.side + error.side * offsetDeviation * clumsiness,
                intended.top + error.top * offsetDeviation * clumsiness, intended.elevation}
        .clamped();
}

std::vector<WeightedError> spreadOfErrors(std::size_t count, Dice& dice)
{
    // Each error is drawn from a logistic distribution and weighted back to the normal one. The angle's is
    // wider than the arm's, because its rare large errors are what miss an easy pot.
    constexpr std::array<std::size_t, 4> bases{3, 2, 5, 7};
    constexpr std::array widths{0.85, 0.6, 0.6, 0.6};
    const std::array shifts{dice.fraction(), dice.fraction(), dice.fraction(), dice.fraction()};

    std::vector<WeightedError> spread(1);
    for (std::size_t pair = 0; spread.size() < count; ++pair) {
        std::array<double, 4> errors{};
        double weight = 1;
        for (std::size_t i = 0; i < errors.size(); ++i) {
            const double quantile = std::fmod(mirroredDigits(pair, bases[i]) + shifts[i], 1);
            errors[i] = widths[i] * std::log(quantile / (1 - quantile));
            const double normalDensity = std::exp(-square(errors[i]) / 2) / std::sqrt(2 * std::numbers::pi);
            weight *= normalDensity * widths[i] / (quantile * (1 - quantile));
        }
        spread.push_back({{errors[0], errors[1], errors[2], errors[3]}, weight});
        spread.push_back({{-errors[0], -errors[1], -errors[2], -errors[3]}, weight});
    }
    return spread;
}

} // namespace snooker
