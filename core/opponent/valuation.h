#pragma once

#include "core/opponent/network.h"

namespace snooker {

/// What a position holds for the player at the table.
struct Outlook {
    double points = 0;        ///< That the Champion would gain on an equal from here on.
    std::optional<Ball> ball; ///< The best one to pot.
    double potChance = 0;     ///< Of the easiest pot.
};

/// Values a position without playing a shot. Each prospect is worth a share of the stake, and the position a
/// little more than the best of them, since it is good to have a choice.
struct Valuation {
    /// Prospects whose shares are about this close both count.
    static constexpr double softness = 0.04;

    Network safety;
    Network pot;

    /// As fitted to self-play by snooker-fit.
    static const Valuation& learned();

    /// A rule of thumb, with a network's correction. The limits hold where the network has no experience.
    static double shareOf(const Prospect& prospect, double correction)
    {
        return std::clamp(0.5 * square(prospect.chance) + correction, -1.0, 1.0);
    }

    Outlook operator()(const Prospects& prospects) const;
};

/// The same numbers in a row.
using Weights = std::array<float, sizeof(Valuation) / sizeof(float)>;

} // namespace snooker
