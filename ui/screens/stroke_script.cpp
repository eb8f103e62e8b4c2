#include "ui/screens/stroke_script.h"

#include "ui/services/roster.h"

namespace snooker {

Playback::Script scriptOf(const Match& match, std::size_t move, const Roster& roster)
{
    const Move& stroke = match.moves()[move];
    return {.table = match.setup().table,
            .before = match.stateBefore(move).balls,
            .shot = stroke.play.shot,
            .timeline = stroke.timeline,
            .cue = roster.cueOf(match.setup().players[stroke.player]),
            .scores = stroke.ruling.points > 0};
}

} // namespace snooker
