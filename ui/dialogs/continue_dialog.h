#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/records.h"

namespace snooker {

class Listing;

/// Lists the unfinished games, to go on with one or to discard it.
class ContinueDialog : public Dialog {
    Q_OBJECT

public:
    ContinueDialog(QWidget* parent, Records& records);

signals:
    void chosen(snooker::GameId game);

private:
    void refresh();
    void confirmDiscarding();

    Records& m_records;
    Listing* m_listing;
    std::vector<GameSummary> m_games;
};

} // namespace snooker
