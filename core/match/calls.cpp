#include "core/match/calls.h"

#include "core/games/snooker/full_size.h"
#include "core/games/snooker/scoring.h"
#include "core/games/snooker/sight.h"
#include "core/match/statistics.h"

namespace snooker {
namespace {

/// The frame as it stood for its latest turn, of one player or of either; nothing if there has been none.
std::optional<FrameState> latestTurn(std::span<const Move> moves, std::optional<int> player = {})
{
    for (; moves.back().kind != MoveKind::Rack; moves = moves.first(moves.size() - 1)) {
        if (moves.back().isTurn() && moves.back().player == player.value_or(moves.back().player)) {
            return stateFaced(moves);
        }
    }
    return std::nullopt;
}

/// They are news when first needed, and to the player who comes to the table needing a different number.
bool snookersAreNews(const Game& game, std::span<const Move> moves)
{
    const auto needed = [&](const std::optional<FrameState>& turn) {
        return turn ? game.scoreboard(*turn).snookers : 0;
    };
    const FrameState& state = moves.back().ruling.next;
    const bool behind = state.lead(state.striker) < 0;
    return needed(state) > 0 && (needed(latestTurn(moves)) == 0 ||
                                 (behind && needed(latestTurn(moves, state.striker)) != needed(state)));
}

bool frameBallIsNews(const Game& game, std::span<const Move> moves)
{
    const FrameState& state = moves.back().ruling.next;
    const std::optional<BallOn> ball = frameBall(game, state);
    const std::optional<FrameState> earlier = latestTurn(moves, state.striker);
    return ball && (!earlier || frameBall(game, *earlier) != ball);
}

/// The last seconds of a frame cut a turn short too, which is no change of rule.
bool clockHasShortened(const Rules& rules, std::span<const Move> moves)
{
    const FrameState& state = moves.back().ruling.next;
    const std::optional<FrameState> earlier = latestTurn(moves);
    const std::optional<double> allowed = rules.game->secondsAllowed(rules, state);
    return earlier && allowed && allowed < rules.game->secondsAllowed(rules, *earlier) &&
           allowed < rules.game->frameSecondsLeft(state);
}

Visit::End endOfVisit(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    if (move.ruling.foul) {
        return Visit::End::Foul;
    }
    if (move.ruling.points > 0 || move.kind != MoveKind::Stroke) {
        return Visit::End::Finish;
    }
    if (move.attempt == Attempt::LongPot) {
        return Visit::End::MissedLongPot;
    }
    if (move.attempt == Attempt::Pot || setup.isForOne()) {
        return Visit::End::MissedPot;
    }
    if (isHidden(move.ruling.next)) {
        return Visit::End::Snooker;
    }
    const std::optional<FrameState> earlier = latestTurn(moves.first(moves.size() - 1));
    const bool opening = stateFaced(moves).inHand && (!earlier || earlier->period == Period::Lag);
    return opening ? Visit::End::BreakOff : Visit::End::Safety;
}

} // namespace

std::vector<Call> callsAfter(const MatchSetup& setup, std::span<const Move> moves)
{
    const Ruling& ruling = moves.back().ruling;
    std::vector<Call> calls;
    const auto callIf = [&](bool due, Call call) {
        if (due) {
            calls.push_back(call);
        }
    };
    callIf(ruling.foul.has_value(), ruling.miss ? Call::FoulAndMiss : Call::Foul);
    callIf(ruling.foul && ruling.next.freeBall, Call::FreeBall);
    // The rest concern the coming stroke, so they wait until it is settled who plays it and from where.
    if (!ruling.end && ruling.options.empty() && ruling.next.period == Period::Play) {
        callIf(setup.game().missWouldForfeit(setup.rules, ruling.next), Call::MissWarning);
        callIf(touchedByWhite(ruling.next).meets(playableIn(ruling.next)), Call::TouchingBall);
        callIf(snookersAreNews(setup.game(), moves), Call::SnookersRequired);
        callIf(frameBallIsNews(setup.game(), moves), Call::FrameBall);
        callIf(clockHasShortened(setup.rules, moves), Call::ShorterClock);
    }
    return calls;
}

BallSet touchedByWhite(const FrameState& state)
{
    return state.inHand ? BallSet() : state.balls.ballsTouching(Ball::White, ballDiameter);
}

bool isHidden(const FrameState& state)
{
    const BallSet playable = playableIn(state);
    return !state.inHand && !playable.empty() && isSnookered(state.balls, playable) &&
           !canHitFull(state.balls, playable);
}

std::optional<BallOn> frameBall(const Game& game, const FrameState& state)
{
    const int lead = state.lead(state.striker);
    if (game.isForOne() || state.period != Period::Play || lead > pointsOnTable(state.balls)) {
        return std::nullopt;
    }
    for (const Ball ball : ballsOnIn(state)) {
        Position left = state.balls;
        if (state.on != BallOn::AnyColour) {
            left.remove(ball);
        }
        if (lead + valueOf(ball) > pointsOnTable(left)) {
            return asBallOn(ball);
        }
    }
    return std::nullopt;
}

std::optional<Visit> visitEndedBy(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    const bool scored = move.ruling.points > 0;
    const bool goesOn = scored && !move.ruling.end && !move.ruling.tied;
    if (!move.isTurn() || goesOn || stateFaced(moves).period != Period::Play) {
        return std::nullopt;
    }
    const Break made = currentBreak(scored ? moves : moves.first(moves.size() - 1));
    // After a tie, the pots before this move belong to a visit that is over.
    const int points = scored || !moves[moves.size() - 2].ruling.tied ? made.points : 0;
    const Visit visit{move.player, points, endOfVisit(setup, moves)};
    const bool empty = points == 0 && (setup.isForOne() || visit.end == Visit::End::Finish);
    return empty ? std::nullopt : std::optional(visit);
}

} // namespace snooker
