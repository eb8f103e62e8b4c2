#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/services/services.h"

namespace snooker {

class Canvas;
class Listing;

/// Lists the unfinished games, to go on with one or to discard it.
class ContinueDialog : public Dialog {
    Q_OBJECT

public:
    ContinueDialog(QWidget* parent, const Services& services);

signals:
    void chosen(snooker::MatchId game);

private:
    void list(std::vector<MatchSummary> games);
    void showScoreboard(const MatchSummary& game);
    void confirmDiscarding();
    void confirmResigning(const MatchSummary& game);

    Store& m_store;
    const Roster& m_roster;
    Listing* m_listing;
    Canvas* m_scoreboard;
    std::vector<MatchSummary> m_games;
};

} // namespace snooker
