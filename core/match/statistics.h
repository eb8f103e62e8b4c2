#pragma once

#include "core/match/match.h"

#include <utility>

namespace snooker {

struct Tally {
    int made = 0;
    int tried = 0;

    void count(bool success)
    {
        made += success ? 1 : 0;
        ++tried;
    }
    /// From 0 to 1; nothing when nothing was tried.
    std::optional<double> rate() const
    {
        return tried > 0 ? std::optional(static_cast<double>(made) / tried) : std::nullopt;
    }
    friend bool operator==(const Tally&, const Tally&) = default;
};

/// Points scored by one player in a row.
struct Break {
    int player = 0;
    int points = 0;
    std::vector<Ball> balls;   ///< In the order of potting.
    std::size_t firstMove = 0; ///< Among the moves that it was found in.
    std::size_t lastMove = 0;
};

/// How one player did.
struct Statistics {
    int highestBreak = 0;
    int fifties = 0; ///< Breaks of 50 to 99.
    int centuries = 0;
    Tally pots; ///< Long pots too.
    Tally longPots;
    Tally safeties; ///< One succeeds when it is fair and the opponent's reply does not score.
    int fouls = 0;

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

std::vector<Break> breaksIn(std::span<const Move> moves);

/// The break that the last of some moves added to; an empty one if it did not score.
Break currentBreak(std::span<const Move> moves);

enum class Milestone { Fifty = 50, Century = 100, Maximum = 147 };

/// The highest that a break reaches in going from some points to others.
std::optional<Milestone> milestonePassed(int from, int to,
                                         int maximum = std::to_underlying(Milestone::Maximum));

/// All that a full rack is worth under some rules: 147 with fifteen reds, and 75 with six.
int maximumBreak(const Rules& rules);

Statistics statisticsOf(std::span<const Move> moves, int player);

/// Both scores at the start of a frame and after each stroke. A re-rack starts the list again.
std::vector<std::array<int, 2>> scoresByStroke(Frame frame);

/// The Elo ratings of a match's winner and loser after it.
struct Ratings {
    double winner = 0;
    double loser = 0;

    static constexpr double initial = 1500;
    Ratings afterMatch() const;
};

} // namespace snooker
