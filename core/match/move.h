#pragma once

#include "core/match/command.h"

namespace snooker {

/// What a stroke appears to have been meant as. Safety stands for every stroke that is no attempt at a pot.
enum class Attempt { Pot, LongPot, Safety, Lag };

enum class MoveKind {
    Rack,
    Stroke,
    TimeOut,
    PlayOn,
    PassBack,
    Replace,
    TakeInHand,
    ConcedeFrame,
    ConcedeMatch
};

/// One entry in a game's history. It carries its own outcome, so reading it needs no simulator or referee.
struct Move {
    MoveKind kind = MoveKind::Rack;
    int player = 0; ///< Who acted; at a rack, who breaks off.
    Ruling ruling;

    // For a stroke only.
    Play play;
    Attempt attempt = Attempt::Safety;
    Timeline timeline;

    /// Whether the player had the table: a stroke was played, or the time for one ran out.
    bool isTurn() const { return kind == MoveKind::Stroke || kind == MoveKind::TimeOut; }
    BallSet potted() const;

    friend bool operator==(const Move&, const Move&) = default;
};

/// Simulates a stroke and rules on it. A white in hand goes to the nearest place where it may stand.
Move playStroke(const Equipment& equipment, const Rules& rules, const FrameState& state, Play play);

} // namespace snooker
