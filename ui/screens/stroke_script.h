#pragma once

#include "core/match/match.h"
#include "ui/render/playback.h"

namespace snooker {

class Roster;

Playback::Script scriptOf(TablePreset table, const Position& before, const Move& stroke, CueColour cue);

/// How to show a move of a match, which must be a stroke.
Playback::Script scriptOf(const Match& match, std::size_t move, const Roster& roster);

} // namespace snooker
