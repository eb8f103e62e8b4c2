#pragma once

#include "core/session/countdown.h"
#include "core/session/pacer.h"
#include "core/session/seat.h"
#include "core/store/store.h"

namespace snooker {

/// A match in play: whose command is awaited, the clocks, the pauses between moves, and saving each of them.
///
/// A stroke is made and saved at once, but play goes on only when strokeShown() says that it has been seen.
/// Any other move counts as seen straight away.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Showing, ///< The last stroke is on show, and its result must not be given away.
        Turn,    ///< The striker is to play or choose.
        FrameOver
    };

    /// It starts held.
    Session(Store& store, SavedMatch saved, Seats seats);

    const Match& match() const { return m_saved.match; }
    const SavedMatch& saved() const { return m_saved; }
    Phase phase() const { return m_phase; }
    /// The moves that have been seen.
    std::span<const Move> seen() const;
    bool isAtScreen(int seat) const { return m_seats[seat]->isAtScreen(); }
    /// Whether the turn is that of a person at this screen.
    bool awaitsPerson() const { return m_phase == Phase::Turn && isAtScreen(match().state().striker); }

    /// Gives a command in a seat's name. A refusal changes nothing, and all are refused while a stroke is on
    /// show.
    void send(int seat, const Command& command) { emit m_seats[seat]->commanded(command, 0); }
    void strokeShown();
    /// Stops the clocks, the pauses and the seats that are not at the screen.
    void setHeld(bool held);
    /// Gives time to read an announcement, before the shot clock starts or a seat elsewhere is prompted.
    void pause(std::chrono::milliseconds length);

    /// Notes help that the striker has seen.
    void noteAids(const Aids& aids);
    void setPlayers(const std::array<Player, 2>& players) { m_saved.match.setPlayers(players); }

    // Pacing, for the strokes of those who are not at the screen
    bool isFast() const { return m_fast; }
    void setFast(bool fast) { m_fast = fast; }
    /// How fast to show the last stroke.
    double showingSpeed() const;
    /// Shows none of them, until a person's turn or the frame's end.
    void skipAhead();
    bool isSkipping() const { return m_skipping; }

    /// The shot clock of a person at the screen.
    std::optional<int> shotSecondsLeft() const { return m_shotClock.secondsLeft(); }
    /// The frame's clock, if it has one. While a stroke is on show, it is read at a time since the cue
    /// struck.
    std::optional<double> frameSecondsLeft(double shotTime = 0) const;

signals:
    /// The last move is a stroke to be shown.
    void strokeMade();
    /// The last move has been seen, and a new phase has begun.
    void moveSeen();
    /// A frame is over, and the pause after its last move has passed.
    void resultDue();
    void clockTicked();
    void refused(int seat, snooker::Refusal why);

private:
    void submit(int seat, const Command& command, double seconds);
    void prepareStriker();
    void beginPhase();
    std::chrono::milliseconds pauseAfter(const Move& move) const;
    Seat& striker() const { return *m_seats[match().state().striker]; }

    Store& m_store;
    SavedMatch m_saved;
    Seats m_seats;
    Phase m_phase = Phase::Turn;
    Countdown m_shotClock;
    double m_secondsCharged = 0; ///< For the last move.
    Pacer m_pacer;
    bool m_fast = false;
    bool m_skipping = false;
};

} // namespace snooker
