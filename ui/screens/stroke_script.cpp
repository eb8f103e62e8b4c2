#include "ui/screens/stroke_script.h"

#include "ui/services/roster.h"

namespace snooker {

Playback::Script scriptOf(TablePreset table, const Position& before, const Move& stroke, CueColour cue)
{
    return {.table = table,
            .before = before,
            .shot = stroke.play.shot,
            .timeline = stroke.timeline,
            .cue = cue,
            .scores = stroke.ruling.points > 0};
}

Playback::Script scriptOf(const Match& match, std::size_t move, const Roster& roster)
{
    const Move& stroke = match.moves()[move];
    return scriptOf(match.setup().table, match.stateBefore(move).balls, stroke,
                    roster.cueOf(match.setup().players[stroke.player]));
}

} // namespace snooker
