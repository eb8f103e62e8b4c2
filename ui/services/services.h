#pragma once

#include "ui/audio/sound.h"
#include "ui/kit/settings.h"
#include "ui/services/actions.h"
#include "ui/services/roster.h"

namespace snooker {

class Screen;

/// Moves between screens. It takes over each one that it is given.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void showMainMenu() = 0;
    /// Closes every screen and shows this one.
    virtual void showScreen(Screen* screen) = 0;
    /// Shows a screen over the present one, which waits with its sheets for goBack().
    virtual void visit(Screen* screen) = 0;
    virtual void goBack() = 0;
    /// Opens where the game on show counts, or else the latest result. The new scores are highlighted.
    virtual void showHeroBoard(const std::vector<Score>& newScores) = 0;
};

/// What every screen can draw on. The main window owns it all.
struct Services {
    Settings& settings;
    Store& store;
    Roster& roster;
    Sound& sound;
    Actions& actions;
    Navigator& navigator;

    /// The last choices for a line-up, and the people who have the seats.
    MatchSetup setupFor(Lineup lineup) const { return roster.withSeats(settings.setupFor(lineup)); }
};

} // namespace snooker
