#include "core/common/dice.h"

#include "core/geometry/vector.h"

namespace snooker {

double Dice::scaleBetween(double low, double high)
{
    return low * std::pow(high / low, fraction());
}

double Dice::normal()
{
    const double radius = std::sqrt(-2 * std::log(fraction()));
    return radius * heading(between(0, 360)).x;
}

} // namespace snooker
