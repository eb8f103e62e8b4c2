#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/services.h"

namespace snooker {

/// The end of any game: its result, its place on the hero board, Play again and Main menu.
class GameOverDialog : public Dialog {
    Q_OBJECT

public:
    /// `again` says what comes next; the main menu is always offered beside it.
    GameOverDialog(QWidget* parent, const Services& services, const QString& result, const QString& detail,
                   const Choice& again);

    static Choice playAgain(std::function<void()> act) { return {tr("Play again"), std::move(act), true}; }

    /// Says how the best of the new scores ranks, and offers the hero board.
    void showRanks(const std::vector<Score>& newScores);

private:
    Navigator& m_navigator;
    QLabel* m_ranks;
};

} // namespace snooker
