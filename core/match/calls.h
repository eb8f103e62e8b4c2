#pragma once

#include "core/match/match.h"

// What is announced as a match goes on. Each function speaks of the last of some moves, which begin with a
// rack.

namespace snooker {

/// In the order in which they are made.
enum class Call {
    Foul,
    FoulAndMiss,
    FreeBall,
    MissWarning, ///< Another miss loses the frame.
    TouchingBall,
    SnookersRequired,
    FrameBall,
    ShorterClock ///< The shot clock allows less from now on.
};

/// Frame ball and snookers required are called when they are news, and not at every turn while they last.
std::vector<Call> callsAfter(const MatchSetup& setup, std::span<const Move> moves);

BallSet touchedByWhite(const FrameState& state);
/// Whether the white, which may be in hand, is hidden from the middle of every ball on.
bool isHidden(const FrameState& state);
/// The least ball on that puts the striker further ahead than the opponent can score, if they are not yet.
std::optional<BallOn> frameBall(const Game& game, const FrameState& state);

/// One player's time at the table.
struct Visit {
    enum class End { BreakOff, Safety, Snooker, MissedPot, MissedLongPot, Foul, Finish };

    int player = 0;
    int points = 0;
    End end = End::Safety;

    friend bool operator==(const Visit&, const Visit&) = default;
};

/// Nothing for a lag or a try in a tie-break, nor for a lone player who has not scored.
std::optional<Visit> visitEndedBy(const MatchSetup& setup, std::span<const Move> moves);

/// The frame as the last move found it. That move must not be the first.
inline const FrameState& stateFaced(std::span<const Move> moves)
{
    return moves[moves.size() - 2].ruling.next;
}

} // namespace snooker
