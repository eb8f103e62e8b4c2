#pragma once

#include "core/session/session.h"
#include "ui/screens/announcer.h"
#include "ui/screens/hint.h"
#include "ui/screens/recorder.h"
#include "ui/screens/table_screen.h"

namespace snooker {

/// Shows a session, and gives it the commands of the people at this screen.
class MatchScreen : public TableScreen {
    Q_OBJECT

public:
    /// How it was settled who plays first.
    enum class FirstTurn { Toss, TurnAbout };

    MatchScreen(const Services& services, const SavedMatch& saved);
    MatchScreen(const Services& services, MatchSetup setup, FirstTurn first = FirstTurn::Toss);

    const Match& match() const { return m_session.match(); }

    std::function<void()> handlerFor(Action action) override;
    const Game* gameOnShow() const override { return match().setup().rules.game; }
    QString quitWarning() const override;
    std::vector<Profile> people() const override;
    Profile personInCharge() const override;

protected:
    void describe() override;
    void suspensionChanged() override;

private:
    // Following the session
    void showStroke();
    void react();
    void showTurn();
    void equipStriker();
    void markLagToBeat();
    void showClocks();
    void setFast(bool fast);
    void concludeFrame();
    /// In the striker's name.
    void send(const Command& command) { m_session.send(match().state().striker, command); }

    // What the player can ask for
    void requestHint();
    void confirmFullPaths();
    void confirmRerack();
    void confirmRestart();
    void resign();
    void showResult();
    void playAgain();

    std::vector<Choice> choices();
    std::vector<Choice> options();
    std::vector<Choice> pacing();
    QString instruction() const;
    QString call() const;
    static QString tipFor(Option option);
    std::optional<std::size_t> lastStroke() const;
    std::vector<Profile> playersHere() const;
    CueColour cueOf(int seat) const;
    /// Whether the striker has had no help that would cost a win its ranking.
    bool isUnaided() const;
    QString costOfHelp() const;

    Session m_session;
    Hint m_hint{panel()};
    Announcer m_announcer{panel(), services()};
    Recorder m_recorder{panel(), services(), m_announcer};
    bool m_tossed = false;
    bool m_drawnBack = false; ///< The stroke being sent was played by a drag, which has made its backswing.
};

} // namespace snooker
