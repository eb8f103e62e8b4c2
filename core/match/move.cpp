#include "core/match/move.h"

#include "core/match/attempt.h"

namespace snooker {

FrameState addressed(FrameState state, const Play& play)
{
    if (play.placed) {
        state.balls.place(Ball::White, *play.placed);
    }
    state.nominated = play.nominated;
    return state;
}

BallSet Move::potted() const
{
    BallSet balls;
    for (const Impact& impact : timeline.impacts) {
        if (impact.kind == ImpactKind::Pot) {
            balls = balls | timeline.ballsOf(impact);
        }
    }
    return balls;
}

Move playStroke(const Table& table, const Rules& rules, const FrameState& state, Play play)
{
    const FrameState before = addressed(state, play);
    play.shot = withCueLifted(play.shot.clamped(), before.balls);

    Move move{.action = Action::Stroke, .player = state.striker, .play = play};
    const Launch launch = launchOf(play.shot);
    const Stroke stroke = simulate(table, before.balls, launch, &move.timeline).stroke;
    move.ruling = judge(rules, before, stroke, Delivery{&table, launch});
    move.attempt = classify(table, rules, state, move);
    return move;
}

} // namespace snooker
