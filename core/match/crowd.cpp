#include "core/match/crowd.h"

#include "core/games/snooker/scoring.h"
#include "core/match/calls.h"
#include "core/match/statistics.h"

#include <algorithm>
#include <set>
#include <utility>

namespace snooker {
namespace {

constexpr int goodBreak = 20; // points

/// When the first of some balls drops.
double timeOfPot(const Timeline& timeline, BallSet balls)
{
    const auto pot = std::ranges::find_if(timeline.impacts, [&](const Impact& impact) {
        return impact.kind == ImpactKind::Pot && timeline.ballsOf(impact).meets(balls);
    });
    return pot == timeline.impacts.end() ? never : pot->time;
}

std::optional<Moment> milestoneOf(const Rules& rules, std::span<const Move> moves)
{
    const int points = currentBreak(moves).points;
    const std::optional<Milestone> passed =
        milestonePassed(points - moves.back().ruling.points, points, maximumBreak(rules));
    if (!passed) {
        return std::nullopt;
    }
    if (passed == Milestone::Fifty) {
        return Moment::Fifty;
    }
    return passed == Milestone::Century ? Moment::Century : Moment::Maximum;
}

std::optional<Reaction> reactionToPot(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    const double drop = timeOfPot(move.timeline, objectBalls);
    const FrameState& next = move.ruling.next;
    if (frameBall(setup.game(), stateFaced(moves)) && next.lead(move.player) > pointsOnTable(next.balls)) {
        return Reaction{Moment::FrameBall, drop};
    }
    return move.attempt == Attempt::LongPot ? std::optional(Reaction{Moment::LongPot, drop}) : std::nullopt;
}

std::optional<Reaction> reactionToMiss(const MatchSetup& setup, std::span<const Move> moves)
{
    if (const Segment* miss = moves.back().timeline.nearMiss(equipmentOf(setup.table))) {
        return Reaction{Moment::NearMiss, miss->start};
    }
    const bool costly = currentBreak(moves.first(moves.size() - 1)).points >= goodBreak ||
                        frameBall(setup.game(), stateFaced(moves));
    return costly ? std::optional(Reaction{Moment::CostlyMiss}) : std::nullopt;
}

std::optional<Reaction> reactionToStroke(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    if (move.potted().contains(Ball::White)) {
        return Reaction{Moment::InOff, timeOfPot(move.timeline, {Ball::White})};
    }
    if (move.ruling.foul || move.attempt == Attempt::Lag) {
        return std::nullopt;
    }
    if (move.ruling.points > 0) {
        return reactionToPot(setup, moves);
    }
    if (move.attempt != Attempt::Safety) {
        return reactionToMiss(setup, moves);
    }
    if (!setup.isForOne() && !move.ruling.end && isHidden(move.ruling.next)) {
        return Reaction{Moment::Snooker};
    }
    const Impact* contact = move.timeline.firstContact();
    return contact && isHidden(stateFaced(moves)) ? std::optional(Reaction{Moment::Escape, contact->time})
                                                  : std::nullopt;
}

bool isApplauded(const Reaction& reaction)
{
    constexpr EnumSet<Moment> mishaps{Moment::NearMiss, Moment::CostlyMiss, Moment::InOff};
    return !mishaps.contains(reaction.moment);
}

} // namespace

std::vector<Reaction> reactionsTo(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    std::vector<Reaction> reactions;
    if (const std::optional<Reaction> reaction =
            move.kind == MoveKind::Stroke ? reactionToStroke(setup, moves) : std::nullopt) {
        reactions.push_back(*reaction);
    }
    if (const std::optional<Moment> milestone = milestoneOf(setup.rules, moves)) {
        reactions.push_back({*milestone});
    } else if (move.ruling.end && move.ruling.end->why != Ending::Conceded) {
        reactions.push_back({Moment::FrameWon});
    }
    return reactions;
}

std::vector<std::size_t> highlightsOf(const MatchSetup& setup, Frame frame)
{
    std::set<std::size_t> chosen;
    for (const Break& made : breaksIn(frame)) {
        if (made.points >= goodBreak) {
            chosen.insert({made.firstMove, made.lastMove});
        }
    }
    bool last = true;
    for (; !frame.empty(); frame = frame.first(frame.size() - 1)) {
        if (frame.back().kind == MoveKind::Stroke &&
            (std::exchange(last, false) || std::ranges::any_of(reactionsTo(setup, frame), isApplauded))) {
            chosen.insert(frame.size() - 1);
        }
    }
    return {chosen.begin(), chosen.end()};
}

} // namespace snooker
