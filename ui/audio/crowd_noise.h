#pragma once

#include "core/match/crowd.h"
#include "ui/audio/mixer.h"
#include "ui/render/look.h"

#include <vector>

namespace snooker {

/// What a crowd does, whatever its size.
std::vector<Note> noiseFor(Moment moment);

/// A crowd's note as it is made in a venue: by a handful in a club, and by groups all round an arena. Any
/// other note is left as it is.
std::vector<Note> heardIn(Venue venue, const Note& note);

} // namespace snooker
