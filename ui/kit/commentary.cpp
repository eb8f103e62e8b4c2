#include "ui/kit/commentary.h"

#include "core/games/snooker/scoring.h"
#include "ui/kit/words.h"

#include <QLocale>

namespace snooker {
namespace {

/// The call of a foul says all that there is to say of a visit that has scored nothing.
std::optional<Visit> visitToSumUp(const MatchSetup& setup, std::span<const Move> moves)
{
    const std::optional<Visit> visit = visitEndedBy(setup, moves);
    return visit && visit->points == 0 && visit->end == Visit::End::Foul ? std::nullopt : visit;
}

} // namespace

QString Commentary::cause(const Foul& foul)
{
    const QString on = Words::of(foul.on);
    const QString ball = foul.ball ? Words::of(*foul.ball) : QString();
    switch (foul.kind) {
    case FoulKind::NoHit:
        return tr("no ball hit with %1 on").arg(on);
    case FoulKind::WrongBallFirst:
        return tr("%1 hit first with %2 on").arg(ball, on);
    case FoulKind::SimultaneousHit:
        return tr("%1 hit at the same instant as %2").arg(ball, on);
    case FoulKind::WrongBallPotted:
        return tr("%1 potted with %2 on").arg(ball, on);
    case FoulKind::InOff:
        return tr("the white was potted");
    case FoulKind::Push:
        return tr("a push stroke on the %1").arg(ball);
    case FoulKind::SnookeredByFreeBall:
        return tr("snookered behind the free ball");
    case FoulKind::SnookeredByNominated:
        return tr("snookered behind the nominated %1").arg(ball);
    case FoulKind::NoCushion:
        return tr("no ball potted or sent to a cushion");
    case FoulKind::TimeOut:
        break;
    }
    return tr("the shot clock ran out");
}

QString Commentary::offender(const MatchSetup& setup, const Move& move)
{
    return setup.isForOne() ? QString() : Words::player(setup, move.player);
}

QString Commentary::foul(const MatchSetup& setup, const Move& move)
{
    return foul(move.ruling, offender(setup, move));
}

QString Commentary::foul(const Ruling& ruling, const QString& offender)
{
    const QString points = QString::number(ruling.foul->penalty);
    const QString why = cause(*ruling.foul);
    const QString call =
        offender.isEmpty()
            ? (ruling.miss ? tr("Foul and a miss, %1: %2.") : tr("Foul, %1: %2.")).arg(points, why)
            : (ruling.miss ? tr("Foul and a miss by %1, %2: %3.") : tr("Foul by %1, %2: %3."))
                  .arg(offender, points, why);
    const bool inHand = ruling.next.inHand && !ruling.tied && !ruling.end;
    const bool anywhere = inHand && ruling.next.handArea == HandArea::Anywhere;
    return Words::joined({call, anywhere ? tr("Ball in hand, anywhere.") : QString(),
                          inHand && !anywhere && ruling.foul->kind != FoulKind::InOff
                              ? tr("The white is in hand.")
                              : QString(),
                          ruling.miss && ruling.next.missesInARow > 1
                              ? tr("That is %1 in a row.").arg(ruling.next.missesInARow)
                              : QString(),
                          ruling.next.freeBall ? tr("Free ball.") : QString()});
}

QString Commentary::call(const MatchSetup& setup, std::span<const Move> moves)
{
    const Move& move = moves.back();
    const Ruling& ruling = move.ruling;
    const QString player = Words::player(setup, move.player);
    const auto withAnyWarning = [&](const QString& choice) {
        const bool warned = setup.game().missWouldForfeit(setup.rules, ruling.next);
        return Words::joined({choice, warned ? tr("Warning: another miss loses the frame.") : QString()});
    };
    switch (move.kind) {
    case MoveKind::PassBack:
        if (moves[moves.size() - 2].ruling.lag) {
            return tr("%1 wins the lag and gives away the break-off.").arg(player);
        }
        return withAnyWarning(tr("%1 passes the shot back.").arg(player));
    case MoveKind::Replace:
        return withAnyWarning(tr("%1 has the balls replaced.").arg(player));
    case MoveKind::TakeInHand:
        return tr("%1 takes the white in hand.").arg(player);
    case MoveKind::Rack:
    case MoveKind::PlayOn:
        return {};
    default:
        break;
    }

    QStringList sentences;
    if (ruling.foul) {
        sentences << foul(setup, move);
    } else if (ruling.lag) {
        sentences << lag(setup, move);
    } else if (ruling.points > 0) {
        sentences << tr("%1 scores %2.").arg(player, QString::number(ruling.points));
    }
    if (ruling.end) {
        sentences << ending(setup, move);
    } else if (ruling.tied) {
        sentences << (ruling.next.period == Period::Decider
                          ? tr("The frame ends level. %1 wins the toss and has the first try.")
                          : tr("Scores level: the black is re-spotted and %1 wins the toss."))
                         .arg(Words::player(setup, ruling.next.striker));
    }
    return Words::joined(sentences);
}

QString Commentary::lag(const MatchSetup& setup, const Move& move)
{
    const Ruling& ruling = move.ruling;
    const QString player = Words::player(setup, move.player);
    const QString gap = QLocale().toString(100 * ruling.lag->gap, 'f', 1);
    QStringList sentences{
        ruling.lag->fair
            ? tr("%1 lags to %2 cm.").arg(player, gap)
            : tr("%1’s lag is void: it must go once to the far cushion and straight back.").arg(player)};
    if (ruling.next.period != Period::Lag) {
        sentences << tr("%1 wins the lag.").arg(Words::player(setup, ruling.next.striker));
    } else if (!ruling.next.lagToBeat) {
        sentences << tr("Neither wins, so both lag again.");
    }
    return Words::joined(sentences);
}

QString Commentary::ending(const MatchSetup& setup, const Move& move)
{
    const QString player = Words::player(setup, move.player);
    switch (move.ruling.end->why) {
    case Ending::LastBlack:
        return move.ruling.foul ? tr("A foul on the last black ends the frame.")
                                : tr("The last black is down.");
    case Ending::OutOfReach:
        return tr("Only the black is left, and the gap is over 7.");
    case Ending::ThreeMisses:
        return tr("%1 forfeits the frame for a third miss.").arg(player);
    case Ending::OutOfStrokes:
        return tr("All %1 strokes are played.").arg(setup.game().info().strokeLimit.value_or(0));
    case Ending::OutOfTime:
        return tr("Time is up.");
    case Ending::Decider:
        return tr("The tie-break settles it.");
    case Ending::Conceded:
        break;
    }
    return tr("%1 resigns.").arg(player);
}

QString Commentary::situation(const FrameState& state)
{
    if (state.period == Period::Lag) {
        return tr("Lag for the break: off the far cushion and back, as near to this end as you can.");
    }
    if (state.period == Period::Decider) {
        return tr("Tie-break: pot the %1 from the D.").arg(Words::of(state.on));
    }
    if (ballsOnIn(state).empty()) {
        return {};
    }
    const QString on = state.freeBall ? tr("Free ball: any colour counts as %1.").arg(Words::of(state.on))
                                      : Words::capitalised(tr("%1 is on.").arg(Words::of(state.on)));
    return Words::joined(
        {on, !touchedByWhite(state).empty() ? tr("Touching ball: play away from it.") : QString()});
}

std::vector<Caption> Commentary::captions(const MatchSetup& setup, std::span<const Move> moves,
                                          int leastBreak)
{
    std::vector<Caption> captions;
    if (const std::optional<Visit> visit = visitToSumUp(setup, moves); visit && visit->points >= leastBreak) {
        captions.push_back({Words::player(setup, visit->player), Words::capitalised(account(*visit))});
    }
    const Move& move = moves.back();
    const QString striker = Words::player(setup, move.ruling.next.striker);
    if (move.kind == MoveKind::Replace) {
        captions.push_back(
            {tr("Balls replaced"), tr("%1 must play the shot again.").arg(striker), Caption::Tone::Notice});
    } else if (move.kind == MoveKind::PassBack && !moves[moves.size() - 2].ruling.lag) {
        captions.push_back(
            {tr("Passed back"), tr("%1 must play from here.").arg(striker), Caption::Tone::Notice});
    }
    for (const Call call : callsAfter(setup, moves)) {
        captions.push_back(caption(call, setup, moves));
    }
    return captions;
}

Caption Commentary::caption(Call call, const MatchSetup& setup, std::span<const Move> moves)
{
    using Tone = Caption::Tone;
    const FrameState& state = moves.back().ruling.next;
    const QString striker = Words::player(setup, state.striker);
    switch (call) {
    case Call::Foul:
        return {tr("Foul"), penalty(setup, moves.back()), Tone::Foul, offender(setup, moves.back())};
    case Call::FoulAndMiss:
        return {tr("Foul and a miss"), penalty(setup, moves.back()), Tone::Foul,
                offender(setup, moves.back())};
    case Call::FreeBall:
        return {tr("Free ball"), tr("%1 may play any colour as %2.").arg(striker, Words::of(state.on)),
                Tone::Notice};
    case Call::MissWarning:
        return {tr("Warning"), tr("%1 loses the frame with another miss.").arg(striker), Tone::Foul};
    case Call::TouchingBall:
        return {tr("Touching ball"), tr("%1 must play away from it.").arg(striker), Tone::Notice};
    case Call::SnookersRequired:
        return {tr("Snookers required"),
                tr("%1 is %2 behind, and needs %3.")
                    .arg(Words::player(setup, state.lead(0) < 0 ? 0 : 1),
                         QString::number(std::abs(state.lead(0))),
                         QString::number(setup.game().scoreboard(state).snookers)),
                Tone::Momentous};
    case Call::FrameBall:
        return {tr("Frame ball"),
                tr("%1 needs only the %2.").arg(striker, Words::of(*frameBall(setup.game(), state))),
                Tone::Momentous};
    case Call::ShorterClock:
        break;
    }
    return {
        tr("Shot clock"),
        tr("%1 seconds for each stroke from now on.").arg(*setup.game().secondsAllowed(setup.rules, state)),
        Tone::Momentous};
}

QString Commentary::penalty(const MatchSetup& setup, const Move& move)
{
    const QString points = QString::number(move.ruling.foul->penalty);
    const QString why = cause(*move.ruling.foul);
    return setup.isForOne()
               ? tr("%1 off the score: %2.").arg(points, why)
               : tr("%1 to %2: %3.").arg(points, Words::player(setup, opponentOf(move.player)), why);
}

QString Commentary::visit(const MatchSetup& setup, std::span<const Move> moves)
{
    const std::optional<Visit> ended = visitToSumUp(setup, moves);
    return ended ? tr("%1: %2").arg(Words::player(setup, ended->player), account(*ended)) : QString();
}

QString Commentary::account(const Visit& visit)
{
    if (visit.end == Visit::End::Finish) {
        return tr("a break of %1 to finish.").arg(visit.points);
    }
    return visit.points > 0 ? tr("a break of %1, then %2.").arg(visit.points).arg(outcome(visit.end))
                            : tr("%1.").arg(outcome(visit.end));
}

QString Commentary::outcome(Visit::End end)
{
    switch (end) {
    case Visit::End::BreakOff:
        return tr("the break-off");
    case Visit::End::Safety:
        return tr("a safety shot");
    case Visit::End::Snooker:
        return tr("a snooker");
    case Visit::End::MissedPot:
        return tr("a missed pot");
    case Visit::End::MissedLongPot:
        return tr("a missed long pot");
    case Visit::End::Foul:
        return tr("a foul");
    case Visit::End::Finish:
        break;
    }
    return {};
}

QString Commentary::summary(const Plan& plan)
{
    if (plan.kind == PlanKind::Lag) {
        return tr("Play straight up the table.");
    }
    QString kind =
        plan.kind == PlanKind::Pot ? tr("Pot off the %1: %2 chance.") : tr("Safety off the %1: %2 chance.");
    if (plan.kind == PlanKind::Escape) {
        kind = tr("Escape onto the %1: %2 chance.");
    } else if (plan.kind == PlanKind::Pot && plan.purpose != Purpose::Plant) {
        kind = tr("Pot the %1: %2 chance.");
    }
    return kind.arg(Words::of(plan.ball), Words::percent(plan.chance));
}

QString Commentary::reason(const Plan& plan)
{
    switch (plan.purpose) {
    case Purpose::BreakOff:
        return tr("It clips the pack and brings the white back to safety.");
    case Purpose::Position:
        return plan.next ? tr("It leaves the white on the %1.").arg(Words::of(*plan.next))
                         : tr("It keeps the break going.");
    case Purpose::OpenPack:
        return tr("It knocks other balls into the open.");
    case Purpose::Plant:
        return tr("One ball knocks in another.");
    case Purpose::Double:
        return tr("The ball goes in off a cushion.");
    case Purpose::FinalBall:
        return tr("Only the pot matters here.");
    case Purpose::ShotToNothing:
        return tr("It leaves little if it misses.");
    case Purpose::Safety:
        return tr("No pot is worth the risk, and this leaves the least.");
    case Purpose::Snooker:
        return tr("It hides the white from every ball on.");
    case Purpose::Lag:
        return tr("It stops close to the near cushion.");
    case Purpose::Escape:
        break;
    }
    return tr("It is the surest way to the hidden ball.");
}

QString Commentary::cueing(const Shot& shot)
{
    return tr("Power %1, spin: %2.").arg(Words::percent(powerForSpeed(shot.speed)), Words::spin(shot));
}

} // namespace snooker
