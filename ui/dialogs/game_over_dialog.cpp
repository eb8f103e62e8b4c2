#include "ui/dialogs/game_over_dialog.h"

#include "ui/widgets.h"

#include <QVBoxLayout>

namespace snooker {

GameOverDialog::GameOverDialog(QWidget* parent, const Services& services, const QString& result,
                               const QString& detail, const Choice& again)
    : Dialog(parent, result), m_navigator(services.navigator), m_ranks(makeLabel({}, "accent"))
{
    body()->addWidget(makeLabel(detail, "note"));
    body()->addWidget(m_ranks);
    m_ranks->hide();
    addChoice({tr("Main menu"), [this] { m_navigator.showMainMenu(); }});
    addChoice(again);
}

void GameOverDialog::showRanks(const std::vector<Score>& newScores)
{
    const auto isBreak = [](const Score& score) { return score.board == Board::breaks(); };
    QStringList lines;
    std::vector<Score> ordered = newScores;
    std::ranges::stable_partition(ordered, std::not_fn(isBreak));
    if (!ordered.empty() && !isBreak(ordered.front())) {
        lines << tr("Number %1 on the hero board.").arg(ordered.front().rank);
    }
    if (const auto best = std::ranges::find_if(ordered, isBreak); best != ordered.end()) {
        lines << tr("The break of %1 by %2 is number %3 of all breaks.")
                     .arg(QString::number(best->points), Words::person(best->name),
                          QString::number(best->rank));
    }
    m_ranks->setText(Words::joined(lines));
    m_ranks->setVisible(!lines.isEmpty());
    addTool(tr("Hero board"), [this, ordered] { m_navigator.showHeroBoard(ordered); });
}

} // namespace snooker
