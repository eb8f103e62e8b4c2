#include "core/match/statistics.h"

namespace snooker {
namespace {

bool scored(const Move& move)
{
    return move.ruling.points > 0;
}

/// The tries of a tie-break make no break.
bool addsToBreak(const Move& move)
{
    return scored(move) && (move.ruling.tied || move.ruling.next.period != Period::Decider);
}

/// A re-spotted black starts afresh, even when its winner of the toss has just scored.
bool continuesBreak(const Move& previous, const Move& move)
{
    return scored(previous) && scored(move) && !previous.ruling.next.inHand;
}

bool safetyHeld(const Move& safety, std::span<const Move> later)
{
    const bool replyScored = !later.empty() && later.front().player != safety.player && scored(later.front());
    return !safety.ruling.foul && !replyScored;
}

} // namespace

std::vector<Break> breaksIn(std::span<const Move> moves)
{
    std::vector<Break> breaks;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (!addsToBreak(moves[i])) {
            continue;
        }
        if (i == 0 || !continuesBreak(moves[i - 1], moves[i])) {
            breaks.push_back({.player = moves[i].player, .firstMove = i});
        }
        breaks.back().lastMove = i;
        breaks.back().points += moves[i].ruling.points;
        for (const Ball ball : moves[i].potted()) {
            breaks.back().balls.push_back(ball);
        }
    }
    return breaks;
}

Break currentBreak(std::span<const Move> moves)
{
    std::size_t run = 0;
    while (run < moves.size() && addsToBreak(moves[moves.size() - 1 - run])) {
        ++run;
    }
    if (run == 0) {
        return {};
    }
    Break current = breaksIn(moves.last(run)).back();
    current.firstMove += moves.size() - run;
    current.lastMove = moves.size() - 1;
    return current;
}

std::optional<Milestone> milestonePassed(int from, int to, int maximum)
{
    for (const Milestone milestone : {Milestone::Maximum, Milestone::Century, Milestone::Fifty}) {
        const int points = milestone == Milestone::Maximum ? maximum : std::to_underlying(milestone);
        if (from < points && to >= points) {
            return milestone;
        }
    }
    return std::nullopt;
}

int maximumBreak(const Rules& rules)
{
    return rules.game->scoreboard(rules.game->rack(rules, 0)).remaining;
}

Statistics statisticsOf(std::span<const Move> moves, int player)
{
    Statistics statistics;
    for (const Break& made : breaksIn(moves)) {
        if (made.player == player) {
            statistics.highestBreak = std::max(statistics.highestBreak, made.points);
            statistics.fifties += made.points >= 50 && made.points < 100 ? 1 : 0;
            statistics.centuries += made.points >= 100 ? 1 : 0;
        }
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move& move = moves[i];
        if (move.player != player) {
            continue;
        }
        statistics.fouls += move.ruling.foul ? 1 : 0;
        if (move.kind != MoveKind::Stroke || move.attempt == Attempt::Lag) {
            continue;
        }
        if (move.attempt == Attempt::Safety) {
            statistics.safeties.count(safetyHeld(move, moves.subspan(i + 1)));
        } else {
            statistics.pots.count(scored(move));
        }
        if (move.attempt == Attempt::LongPot) {
            statistics.longPots.count(scored(move));
        }
    }
    return statistics;
}

std::vector<std::array<int, 2>> scoresByStroke(Frame frame)
{
    std::vector<std::array<int, 2>> scores;
    for (const Move& move : frame) {
        if (move.kind == MoveKind::Rack && !move.ruling.next.respottedBlack) {
            scores.clear();
        }
        if (move.kind == MoveKind::Rack || move.isTurn()) {
            scores.push_back(move.ruling.next.scores);
        }
    }
    return scores;
}

Ratings Ratings::afterMatch() const
{
    constexpr double mostAtStake = 32;
    const double gain = mostAtStake / (1 + std::pow(10, (winner - loser) / 400));
    return {winner + gain, loser - gain};
}

} // namespace snooker
