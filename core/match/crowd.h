#pragma once

#include "core/match/match.h"

namespace snooker {

/// What a crowd answers.
enum class Moment {
    NearMiss,   ///< A pot rattles in the jaws, or stops on the brink.
    CostlyMiss, ///< A plain miss ends a good break, or is at frame ball.
    InOff,
    Escape, ///< A ball on is hit from a snooker.
    Snooker,
    LongPot,
    FrameBall,
    Fifty,
    Century,
    Maximum,
    FrameWon
};

struct Reaction {
    Moment moment = Moment::LongPot;
    double time = never; ///< s after the cue strikes. Some wait until the balls rest, however long that is.

    friend bool operator==(const Reaction&, const Reaction&) = default;
};

/// How the crowd answers the last of some moves, in order of time.
std::vector<Reaction> reactionsTo(const MatchSetup& setup, std::span<const Move> moves);

/// Which moves of a frame are worth seeing again, in order: the strokes that are applauded, the first and
/// last pots of each good break, and the last stroke.
std::vector<std::size_t> highlightsOf(const MatchSetup& setup, Frame frame);

} // namespace snooker
