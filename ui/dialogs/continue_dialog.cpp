#include "ui/dialogs/continue_dialog.h"

#include "ui/dialogs/listing.h"
#include "ui/words.h"

#include <QVBoxLayout>

namespace snooker {

ContinueDialog::ContinueDialog(QWidget* parent, Records& records)
    : Dialog(parent, tr("Unfinished games")), m_records(records),
      m_listing(new Listing(windowTitle(), {tr("Players"), tr("Score"), tr("Game"), tr("Date")}, 0))
{
    resize(720, 400);
    body()->addWidget(m_listing);
    addTool(tr("Discard…"), [this] { confirmDiscarding(); });
    addChoice(cancel());
    addChoice({tr("Continue"), [this] { m_listing->openCurrent(); }, true});
    m_listing->setFocus();
    refresh();
}

void ContinueDialog::refresh()
{
    m_games = m_records.read([](GameStore& games, HeroBoard&) { return games.unfinished(); });
    m_listing->clearRows();
    for (const GameSummary& game : m_games) {
        m_listing->addRow({Words::players(game.setup), Words::score(game.setup, game.scores),
                           Words::format(game.setup), Words::date(game.time)},
                          [this, id = game.id] {
                              accept();
                              emit chosen(id);
                          });
    }
    m_listing->setCurrentCell(0, 0);
}

void ContinueDialog::confirmDiscarding()
{
    if (!m_listing->canOpenCurrent()) {
        return;
    }
    const GameSummary& game = m_games[m_listing->currentRow()];
    const auto discard = [this, id = game.id] {
        m_records.write([id](GameStore& games, HeroBoard&) { games.discard(id); });
        refresh();
        if (m_games.empty()) {
            reject();
        }
    };
    ask(this, tr("Discard this game?"), Words::players(game.setup),
        {{tr("Discard"), discard}, {tr("Keep"), {}, true}});
}

} // namespace snooker
