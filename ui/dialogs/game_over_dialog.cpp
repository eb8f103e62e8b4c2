#include "ui/dialogs/game_over_dialog.h"

#include "ui/kit/widgets.h"

#include <QVBoxLayout>

namespace snooker {
namespace {

bool isBreak(const Score& score)
{
    return score.board.isOfBreaks();
}

} // namespace

GameOverDialog::GameOverDialog(QWidget* parent, const Services& services, const QString& result,
                               const QString& detail, const Choice& again)
    : Dialog(parent, result), m_store(services.store), m_detail(makeLabel(detail, "note")),
      m_navigator(services.navigator), m_ranks(makeLabel({}, "accent"))
{
    body()->addWidget(m_detail);
    body()->addWidget(m_ranks);
    m_ranks->hide();
    addChoice({tr("Main menu"), [this] { m_navigator.showMainMenu(); }});
    addChoice(again);
}

void GameOverDialog::showRanks(const std::function<std::vector<Score>(Records&)>& read, bool byOnePerson)
{
    addTool(tr("Hero board"), [this] { m_navigator.showHeroBoard(m_scores); });
    m_store.watch(this, read, [this, byOnePerson](std::vector<Score> scores) {
        m_scores = std::move(scores);
        std::ranges::stable_partition(m_scores, std::not_fn(isBreak));
        m_ranks->setText(describe(byOnePerson));
        m_ranks->setHidden(m_scores.empty());
    });
}

void GameOverDialog::setDetail(const QString& detail)
{
    m_detail->setText(detail);
}

QString GameOverDialog::describe(bool byOnePerson) const
{
    QStringList sentences;
    if (!m_scores.empty() && !isBreak(m_scores.front())) {
        sentences << tr("Number %1 on the hero board.").arg(m_scores.front().rank);
    }
    if (const auto best = std::ranges::find_if(m_scores, isBreak); best != m_scores.end()) {
        const QString points = QString::number(best->points);
        const QString name = Words::person(best->hero.name);
        if (best->personalBest) {
            sentences << (byOnePerson ? tr("Your best break yet: %1.").arg(points)
                                      : tr("%1’s best break yet: %2.").arg(name, points));
        } else {
            sentences << (byOnePerson ? tr("Your best break in this game: %1.").arg(points)
                                      : tr("The best break in this game: %2, by %1.").arg(name, points));
        }
    }
    return Words::joined(sentences);
}

} // namespace snooker
