#pragma once

#include "ui/audio/mixer.h"

namespace snooker {

inline constexpr double barLength = 3.4; // s

/// The notes of a bar of the background music, with their delays from its start. The chords go round every
/// eight bars under a tune that does not repeat.
std::vector<Note> musicBar(int bar);

} // namespace snooker
