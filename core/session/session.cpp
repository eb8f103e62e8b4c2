#include "core/session/session.h"

#include "core/match/calls.h"
#include "core/match/statistics.h"

namespace snooker {

using namespace std::chrono_literals;

Session::Session(Store& store, SavedMatch saved, Seats seats)
    : m_store(store), m_saved(std::move(saved)), m_seats(std::move(seats))
{
    for (const int seat : {0, 1}) {
        connect(m_seats[seat].get(), &Seat::commanded, this,
                [this, seat](const Command& command, double seconds) { submit(seat, command, seconds); });
    }
    connect(&m_shotClock, &Countdown::ticked, this, &Session::clockTicked);
    connect(&m_shotClock, &Countdown::expired, this,
            [this] { send(match().state().striker, Notice::TimeOut); });
    prepareStriker();
    beginPhase();
    // A game that is continued in a timed turn gives a moment to get ready.
    pause(m_saved.hasBegun() && shotSecondsLeft() ? 2000ms : 0ms);
}

std::span<const Move> Session::seen() const
{
    return std::span(match().moves()).first(match().moves().size() - (m_phase == Phase::Showing ? 1 : 0));
}

void Session::strokeShown()
{
    if (m_phase == Phase::Showing) {
        beginPhase();
        pause(pauseAfter(match().lastMove()));
        emit moveSeen();
    }
}

void Session::setHeld(bool held)
{
    m_pacer.setHeld(held);
    if (held && m_phase == Phase::Turn && !m_pacer.isWaiting()) {
        striker().wait();
        pause(0ms);
    }
}

void Session::pause(std::chrono::milliseconds length)
{
    m_shotClock.setHeld(true);
    m_pacer.after(length, [this] {
        m_shotClock.setHeld(false);
        m_phase == Phase::FrameOver ? emit resultDue() : striker().prompt();
    });
}

void Session::noteAids(const Aids& aids)
{
    const AidsBySeat before = match().aids();
    m_saved.match.noteAids(match().state().striker, aids);
    if (match().aids() != before) {
        m_store.save(m_saved);
    }
}

double Session::showingSpeed() const
{
    constexpr double spedUp = 4;
    return m_fast && !isAtScreen(match().lastMove().player) ? spedUp : 1;
}

void Session::skipAhead()
{
    m_skipping = true;
    m_pacer.cutShort();
}

std::optional<double> Session::frameSecondsLeft(double shotTime) const
{
    const bool showing = m_phase == Phase::Showing;
    const FrameState state =
        seen().back().ruling.next.after(showing ? m_secondsCharged : m_shotClock.secondsRun());
    std::optional<double> left = match().setup().game().frameSecondsLeft(state);
    if (left && showing && state.period == Period::Play) {
        *left -= std::clamp(shotTime, 0.0, match().lastMove().timeline.duration());
    }
    return left;
}

void Session::submit(int seat, const Command& command, double seconds)
{
    const double charged = isAtScreen(seat) ? m_shotClock.secondsRun() : seconds;
    const std::optional<Refusal> refusal =
        m_phase == Phase::Showing ? Refusal::WrongStage : m_saved.match.submit(seat, command, charged);
    if (refusal) {
        emit refused(seat, *refusal);
        return;
    }
    m_secondsCharged = charged;
    m_store.save(m_saved);
    m_shotClock.start(std::nullopt);
    m_pacer.cancel();
    prepareStriker();
    m_phase = Phase::Showing;
    if (match().lastMove().kind == MoveKind::Stroke && !m_skipping) {
        emit strokeMade();
    } else {
        strokeShown();
    }
}

void Session::prepareStriker()
{
    for (const std::unique_ptr<Seat>& seat : m_seats) {
        seat->cancel();
    }
    if (!match().lastMove().ruling.end) {
        striker().prepare(match());
    }
}

void Session::beginPhase()
{
    m_phase = match().lastMove().ruling.end ? Phase::FrameOver : Phase::Turn;
    m_skipping = m_skipping && m_phase == Phase::Turn && !awaitsPerson();
    m_shotClock.start(awaitsPerson() ? match().secondsAllowed() : std::nullopt);
}

/// Time to take in the referee's call, before the result, a shot clock or another's stroke follows it.
std::chrono::milliseconds Session::pauseAfter(const Move& move) const
{
    if (move.ruling.end && move.ruling.end->why != Ending::Conceded) {
        const int points = currentBreak(match().moves()).points;
        return milestonePassed(points - move.ruling.points, points, maximumBreak(match().setup().rules))
                   ? 2600ms
                   : 600ms;
    }
    const bool called =
        move.ruling.lag || move.ruling.tied || !callsAfter(match().setup(), match().moves()).empty();
    if (called && !move.ruling.end && !m_skipping) {
        return m_fast ? 600ms : 1800ms;
    }
    return 0ms;
}

} // namespace snooker
