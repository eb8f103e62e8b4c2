#pragma once

#include "core/store/store.h"
#include "ui/dialogs/dialog.h"

namespace snooker {

class Listing;

/// Lists the unfinished games, to go on with one or to discard it.
class ContinueDialog : public Dialog {
    Q_OBJECT

public:
    ContinueDialog(QWidget* parent, Store& store);

signals:
    void chosen(snooker::GameId game);

private:
    void list(std::vector<GameSummary> games);
    void confirmDiscarding();
    void confirmResigning(const GameSummary& game);

    Store& m_store;
    Listing* m_listing;
    std::vector<GameSummary> m_games;
};

} // namespace snooker
