#pragma once

#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/hero_board_dialog.h"

namespace snooker::arcade {

enum class Machine { Snake, Shark };

/// The club's arcade corner, as the main window sees it.
class Arcade {
    Q_DECLARE_TR_FUNCTIONS(Arcade)

public:
    static QString title() { return tr("Arcade"); }
    static QString titleOf(Machine game) { return game == Machine::Snake ? tr("Snake") : tr("Shark"); }
    static QString invitationTo(Machine game)
    {
        return game == Machine::Snake ? tr("Play Snake") : tr("Play Shark");
    }
    static Board boardOf(Machine game) { return {game == Machine::Snake ? "arcade/snake" : "arcade/shark"}; }

    /// Asks which game to play, and starts it.
    static void offer(QWidget* parent, const Services& services);
    static void start(Machine game, const Services& services);

    static std::vector<HeroBoardDialog::ExtraPage> heroPages(const Services& services);
    static std::vector<HelpDialog::Topic> helpTopics();
};

} // namespace snooker::arcade
