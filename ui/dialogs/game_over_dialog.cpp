#include "ui/dialogs/game_over_dialog.h"

#include "ui/dialogs/celebration.h"
#include "ui/dialogs/emblems.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"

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
    : Dialog(parent, result), m_services(services),
      m_celebration(new Celebration(result, detail, services.settings.preferences().reducedMotion)),
      m_plates(new QHBoxLayout)
{
    resize(620, 240);
    hideHeading();
    setPortrait(services.roster.seated(0).picture);
    body()->addWidget(m_celebration, 3);
    body()->addLayout(m_plates);
    addChoice({tr("Main menu"), [this] { m_services.navigator.showMainMenu(); }});
    addChoice(again);
}

void GameOverDialog::setPortrait(Portrait portrait)
{
    m_celebration->setPortrait(portrait);
}

void GameOverDialog::celebrate()
{
    m_celebration->cheer();
}

void GameOverDialog::showRanks(const std::function<std::vector<Score>(Records&)>& read, bool byOnePerson)
{
    m_byOnePerson = byOnePerson;
    addTool(tr("Hero board"), [this] { m_services.navigator.showHeroBoard(m_scores); });
    m_services.store.watch(this, read, [this](std::vector<Score> scores) {
        m_scores = std::move(scores);
        std::ranges::stable_partition(m_scores, std::not_fn(isBreak));
        if (!m_scores.empty() && !isBreak(m_scores.front()) && m_scores.front().personalBest) {
            celebrate();
        }
        showHonours();
    });
}

void GameOverDialog::setDetail(const QString& detail)
{
    m_celebration->setDetail(detail);
}

void GameOverDialog::setScore(const QString& score, const QString& caption)
{
    m_celebration->setScore(score, caption);
}

void GameOverDialog::showFeat(const Feat& feat)
{
    m_feat = feat;
    showHonours();
}

void GameOverDialog::showRatings(const std::vector<RatingChange>& changes)
{
    m_ratings = changes;
    showHonours();
}

void GameOverDialog::showHonours()
{
    while (const QLayoutItem* plate = m_plates->itemAt(0)) {
        delete plate->widget();
    }
    for (const RatingChange& change : m_ratings) {
        m_plates->addWidget(plateFor(honourOf(change)), 1);
    }
    if (!m_scores.empty() && !isBreak(m_scores.front())) {
        m_plates->addWidget(plateFor(honourOfScore(m_scores.front())), 1);
    }
    if (m_feat) {
        m_plates->addWidget(plateFor(honourOf(*m_feat)), 1);
    }
    // Beside a feat, the best break of the game is news only if it is a record.
    if (const auto best = std::ranges::find_if(m_scores, isBreak);
        best != m_scores.end() && (!m_feat || best->personalBest)) {
        m_plates->addWidget(plateFor(honourOfBreak(*best, m_byOnePerson)), 1);
    }
}

GameOverDialog::Honour GameOverDialog::honourOf(const Feat& feat)
{
    return {paintCup, feat.title, tr("%1, by %2").arg(QString::number(feat.points), feat.player), "value"};
}

GameOverDialog::Honour GameOverDialog::honourOf(const RatingChange& change)
{
    const int after = qRound(change.after);
    const int gain = after - qRound(change.before);
    const bool rose = change.after > change.before;
    return {portraitArt(change.hero.picture, theme::raised),
            QString("%1  %2 %3").arg(after).arg(rose ? "▲" : "▼").arg(std::abs(gain)),
            (change.isPeak ? tr("%1’s highest rating yet") : tr("%1’s rating"))
                .arg(Words::person(change.hero.name)),
            rose ? "gain" : "loss"};
}

GameOverDialog::Honour GameOverDialog::honourOfScore(const Score& score)
{
    const QString record = score.rank == 1 ? tr("New record") : tr("Personal best");
    return {medalArt(score.rank), score.personalBest ? record : QString(),
            tr("Number %1 on the hero board.").arg(score.rank), "value"};
}

GameOverDialog::Honour GameOverDialog::honourOfBreak(const Score& best, bool byOnePerson)
{
    const QString points = QString::number(best.points);
    const QString name = Words::person(best.hero.name);
    if (!best.personalBest) {
        return {medalArt(best.rank),
                {},
                byOnePerson ? tr("Your best break in this game: %1.").arg(points)
                            : tr("The best break in this game: %2, by %1.").arg(name, points)};
    }
    return {paintStar, best.rank == 1 ? tr("Record break") : tr("Personal best"),
            byOnePerson ? tr("Your best break yet: %1.").arg(points)
                        : tr("%1’s best break yet: %2.").arg(name, points),
            "value"};
}

QWidget* GameOverDialog::plateFor(const Honour& honour)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    if (!honour.figure.isEmpty()) {
        words->addWidget(makeLabel(honour.figure, honour.figureRole));
    }
    words->addWidget(makeLabel(honour.caption, honour.figure.isEmpty() ? nullptr : "small"));
    auto* plate = new QFrame;
    setRole(plate, "plate");
    auto* row = new QHBoxLayout(plate);
    row->setContentsMargins(12, 6, 12, 6);
    row->setSpacing(12);
    row->addWidget(new Canvas({38, 38}, honour.emblem));
    row->addLayout(words, 1);
    return plate;
}

} // namespace snooker
