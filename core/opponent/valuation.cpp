#include "core/opponent/valuation.h"

#include <bit>

namespace snooker {

const Valuation& Valuation::learned()
{
    static constexpr Weights weights{
#include "core/opponent/weights.inc"
    };
    static const auto valuation = std::bit_cast<Valuation>(weights);
    return valuation;
}

Outlook Valuation::operator()(const Prospects& prospects) const
{
    Outlook outlook;
    double total = 0;
    double best = 0;
    for (const Prospect& choice : prospects.choices) {
        const double share = shareOf(choice, (choice.ball ? pot : safety)(choice.features).output);
        const double pull = std::exp(share / softness);
        total += pull;
        outlook.potChance = std::max(outlook.potChance, choice.chance);
        if (choice.ball && pull > best) {
            best = pull;
            outlook.ball = choice.ball;
        }
    }
    outlook.points = prospects.stake * softness * std::log(total);
    return outlook;
}

} // namespace snooker
