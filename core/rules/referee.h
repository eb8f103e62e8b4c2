#pragma once

#include "core/physics/simulator.h"
#include "core/rules/ruling.h"

namespace snooker {

/// Rules on a stroke. The state holds the white where it was played from, and any nomination.
///
/// After a tie, the ruling puts the opponent on the re-spotted black; a match tosses for it instead.
Ruling judge(const Rules& rules, const FrameState& state, const Stroke& stroke);

/// Rules on a shot clock that ran out: a foul of the ball on, with no ball moved.
Ruling judgeTimeOut(const Rules& rules, const FrameState& state);

/// The frame once the incoming player has taken an option after a foul that was played from `before`.
FrameState afterOption(Option option, const FrameState& before, const Ruling& ruling);

/// Whether a miss from this state would lose the frame.
bool missWouldForfeit(const Rules& rules, const FrameState& state);

} // namespace snooker
