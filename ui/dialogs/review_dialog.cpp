#include "ui/dialogs/review_dialog.h"

#include "ui/dialogs/emblems.h"
#include "ui/kit/commentary.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"
#include "ui/table/table_view.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QTabWidget>

namespace snooker {

ReviewDialog::ReviewDialog(QWidget* parent, Match match, int player, const Look& look)
    : Dialog(parent, tr("Review: %1").arg(Words::player(match.setup(), player))), m_match(std::move(match)),
      m_look(look),
      m_coach(new Canvas({120, 120},
                         [](QPainter& painter, const QRectF& box) {
                             portraitArt(Level::Champion, theme::gold)(
                                 painter, box.adjusted(0, box.height() / 4, 0, -box.height() / 4));
                         })),
      m_status(makeLabel(tr("The Champion is going through your shots…"), "note")),
      m_progress(new QProgressBar)
{
    resize(920, 500);
    m_status->setAlignment(Qt::AlignCenter);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(m_status->text());
    body()->addWidget(m_coach, 1);
    body()->addWidget(m_status);
    body()->addWidget(m_progress);
    addChoice(dismiss());

    const auto report = [bar = m_progress](int done, int total) {
        QMetaObject::invokeMethod(bar, [=] { bar->setValue(100 * done / std::max(1, total)); });
    };
    m_task.start(
        [this, player, report](const std::stop_token& stop) {
            return reviewFrame(m_match, m_match.frames().size() - 1, player, stop, report);
        },
        [this](const std::vector<Mistake>& mistakes) { present(mistakes); });
}

void ReviewDialog::present(const std::vector<Mistake>& mistakes)
{
    m_progress->hide();
    if (mistakes.empty()) {
        m_status->setText(tr("No shot in this frame cost you anything."));
        return;
    }
    m_coach->hide();
    m_status->hide();
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Costliest shots"));
    for (const Mistake& mistake : mistakes) {
        tabs->addTab(page(mistake), tr("Cost: about %1").arg(std::max(1, qRound(mistake.cost))));
    }
    body()->addWidget(tabs, 1);
    tabs->setFocus();
}

QWidget* ReviewDialog::page(const Mistake& mistake) const
{
    const Move& played = m_match.moves()[mistake.move];
    const FrameState& state = m_match.moves()[mistake.move - 1].ruling.next;
    const Plan& better = mistake.better;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 12, 0, 0);
    grid->setHorizontalSpacing(16);
    const auto addColumn = [&](int column, const QString& title, const Play& play,
                               const QStringList& sentences) {
        QLabel* caption = makeLabel(Words::joined(sentences));
        caption->setAlignment(Qt::AlignTop);
        grid->addWidget(makeLabel(title, "value"), 0, column);
        grid->addWidget(picture(state, play), 1, column);
        grid->addWidget(caption, 2, column);
        grid->setColumnStretch(column, 1);
    };
    addColumn(0, tr("Your shot, at %1").arg(Words::score(m_match.setup(), state.scores)), played.play,
              {Commentary::situation(state), Commentary::cueing(played.play.shot), outcomeOf(played)});
    addColumn(
        1, tr("The better shot"), better.play,
        {Commentary::summary(better), Commentary::cueing(better.play.shot), Commentary::reason(better)});
    grid->setRowStretch(1, 1);
    return page;
}

QWidget* ReviewDialog::picture(const FrameState& state, const Play& play) const
{
    const Position balls = addressed(state, play).balls;
    Scene scene = Scene::of(m_match.setup().table, balls, m_look);
    scene.guide = traceGuide(m_match.equipment(), balls, play.shot, GuideLevel::Paths);
    scene.guideLevel = GuideLevel::Paths;
    auto* view = new TableView;
    view->setScene(scene);
    return view;
}

QString ReviewDialog::outcomeOf(const Move& move)
{
    if (move.ruling.foul) {
        return Commentary::foul(move.ruling);
    }
    if (move.ruling.points > 0) {
        return tr("It scored, but left a poor next shot.");
    }
    return move.attempt == Attempt::Safety ? tr("It scored nothing.") : tr("The pot was missed.");
}

} // namespace snooker
