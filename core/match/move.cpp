#include "core/match/move.h"

namespace snooker {
namespace {

/// Nobody is asked what they meant, so a stroke is a pot if it scores or sends its ball at a pocket.
Attempt classify(const Table& table, const Position& start, const Move& move)
{
    constexpr double nearMiss = 0.15; // m from the pocket
    constexpr double longPot = 1.83;  // m, or six feet, that the white and the object ball travel together

    const Impact* hit = move.timeline.firstContact();
    if (!hit) {
        return Attempt::Safety;
    }
    const Ball object = (move.timeline.ballsOf(*hit) & objectBalls).first();
    const auto& segments = move.timeline.segments;
    const auto arrival = std::ranges::find_if(move.timeline.impacts, [&](const Impact& impact) {
        return impact.kind != ImpactKind::Ball && segments[impact.segment].ball == object;
    });
    const Vec2 reached = arrival == move.timeline.impacts.end() ? move.ruling.next.balls[object]
                                                                : segments[arrival->segment].path.position;
    const Vec2 pocket = table.pocketNearest(reached).mouth;
    const bool sentAtPocket =
        distance(reached, pocket) < nearMiss && distance(reached, start[object]) > ballRadius &&
        std::abs(degreesBetween(move.timeline.segmentAt(object, hit->time)->path.velocity,
                                reached - start[object])) < 2;
    if (move.ruling.points == 0 && !sentAtPocket) {
        return Attempt::Safety;
    }
    const double span = distance(start[Ball::White], start[object]) + distance(start[object], pocket);
    return span > longPot ? Attempt::LongPot : Attempt::Pot;
}

} // namespace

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
    move.attempt = classify(table, before.balls, move);
    return move;
}

} // namespace snooker
