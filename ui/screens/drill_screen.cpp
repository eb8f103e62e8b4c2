#include "ui/screens/drill_screen.h"

#include "ui/dialogs/game_over_dialog.h"
#include "ui/dialogs/who_dialog.h"
#include "ui/kit/commentary.h"
#include "ui/kit/language.h"
#include "ui/kit/words.h"
#include "ui/render/theme.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/practice_screen.h"

namespace snooker {

DrillScreen::DrillScreen(const Services& services, const Drill& drill)
    : TrainingScreen(services), m_run(drill)
{
    addButtons({Action::Camera, Action::Restart, Action::MainMenu});
    connect(&panel(), &TablePanel::shotChosen, this, &DrillScreen::shoot);
    connect(&panel(), &TablePanel::animationFinished, this, &DrillScreen::react);
    services.store.read(
        this,
        [person = services.roster.seated(0).id](Records& records) {
            return records.board.drillBests(person);
        },
        [this](const QHash<QString, int>& bests) {
            m_best = bests.value(QString::fromStdString(m_run.drill().id));
            refresh();
        });
    equipForPractice();
    beginShot();
}

void DrillScreen::beginShot()
{
    m_zone.clear();
    if (m_run.task().zone) {
        m_zone.push_back({*m_run.task().zone, theme::gold.lighter(120), true});
    }
    panel().beginAim(m_run.drill().table, *practiceRules().game, m_run.state(), ownCue());
    panel().setRings(m_zone);
    refresh();
}

void DrillScreen::shoot(const Play& play, bool drawnBack)
{
    const Position before = addressed(m_run.state(), play).balls;
    m_last = m_run.play(play);
    if (!isLesson()) {
        services().store.write([id = QString::fromStdString(m_run.drill().id), person = personInCharge(),
                                score = m_run.score()](Records& records) {
            records.profiles.save(person);
            records.board.enterDrill(id, person.id, score);
        });
    }
    showStroke(m_run.drill().table, before, m_last->move, drawnBack);
    panel().setRings(m_zone);
    refresh();
}

void DrillScreen::react()
{
    using namespace std::chrono_literals;
    const bool oneVisit = m_run.drill().kind == DrillKind::Break;
    if (oneVisit) {
        m_break.push_back(m_last->move);
        panel().celebrate(m_run.score() - m_last->move.ruling.points, m_run.score(),
                          Words::person(personInCharge().name));
    } else if (m_last->verdict == Verdict::Success) {
        services().sound.play({Effect::Applause, 0.15});
    }

    panel().setRings(m_zone);
    // The balls stay where they stopped for a moment, before the next position is set.
    pacer().after(oneVisit && !m_run.isOver() ? 0ms : 1100ms, [this] { proceed(); });
    refresh();
}

void DrillScreen::proceed()
{
    if (!m_run.isOver()) {
        beginShot();
    } else if (!isLesson() && WhoDialog::askIfDue(this, services(), {personInCharge()})) {
        pacer().after({}, [this] { proceed(); });
    } else {
        finish();
    }
}

void DrillScreen::finish()
{
    panel().showStill(m_run.drill().table, m_last ? m_last->move.ruling.next.balls : m_run.state().balls);
    refresh();
    if (isLesson()) {
        const auto playSolo = [this] {
            services().navigator.showScreen(new MatchScreen(services(), services().setupFor(Lineup::Solo)));
        };
        (new GameOverDialog(
             this, services(), tr("Lesson complete"),
             tr("You can aim, set the power and use spin. F1 shows the rules and controls at any time."),
             {tr("Play Solo 25"), playSolo, true}))
            ->open();
        return;
    }
    const int score = m_run.score();
    const QString detail =
        Words::joined({tr("You scored %1; the goal is %2.").arg(score).arg(m_run.drill().goal),
                       score > m_best ? tr("That is a personal best.") : tr("Your best is %1.").arg(m_best)});
    auto* dialog = new GameOverDialog(this, services(),
                                      score >= m_run.drill().goal ? tr("Goal reached") : tr("Drill over"),
                                      detail, GameOverDialog::playAgain([this] { restart(); }));
    dialog->addTool(tr("Other drills"),
                    [this, dialog] { PracticeScreen::offerPractice(dialog, services()); });
    if (score >= m_run.drill().goal) {
        dialog->celebrate();
    }
    dialog->open();
}

void DrillScreen::restart()
{
    services().navigator.showScreen(new DrillScreen(services(), m_run.drill()));
}

std::function<void()> DrillScreen::handlerFor(Action action)
{
    if (action == Action::Restart) {
        return [this] { restart(); };
    }
    return TrainingScreen::handlerFor(action);
}

QString DrillScreen::verdict() const
{
    switch (m_last->verdict) {
    case Verdict::Foul:
        return Commentary::foul(m_last->move.ruling);
    case Verdict::NoPot:
        return tr("No pot.");
    case Verdict::OutOfZone:
        return tr("The white stopped outside the ring.");
    case Verdict::Success:
        break;
    }
    return tr("Well played.");
}

void DrillScreen::describe()
{
    Prompt& prompt = panel().bar().prompt();
    panel().bar().setChoices({});
    if (panel().isAnimating()) {
        prompt.setCall({});
        return;
    }

    const Drill& drill = m_run.drill();
    ScoreStrip::Content content{
        .sides = {{inCurrentLanguage(drill.name), QString::number(m_run.score()), true}},
        .middle = {tr("SHOT"), QString("%1 / %2").arg(m_run.taskIndex() + 1).arg(drill.tasks.size())},
        .currentBreak = currentBreak(m_break),
        .on = m_run.state().on};
    if (!isLesson()) {
        content.figures = {{tr("GOAL"), QString::number(drill.goal)},
                           {tr("BEST"), QString::number(std::max(m_best, m_run.score()))}};
    }
    if (drill.kind == DrillKind::Break) {
        content.middle = {tr("REMAINING"), QString::number(pointsRemaining(m_run.state()))};
    }
    panel().strip().setContent(content);

    if (panel().isAiming()) {
        const QString task = inCurrentLanguage(m_run.task().advice.value_or(drill.about));
        prompt.setCall(m_break.empty() ? task : Commentary::situation(m_run.state()), Prompt::Tone::Advice);
    } else if (m_last) {
        prompt.setCall(verdict(),
                       m_last->verdict == Verdict::Success ? Prompt::Tone::Good : Prompt::Tone::Foul);
    }
    if (isLesson() && panel().isAiming()) {
        const auto skip = [this] {
            m_run.skip();
            m_run.isOver() ? finish() : beginShot();
        };
        panel().bar().setChoices({{tr("Skip"), skip, false, Qt::Key_K}});
    }
}

} // namespace snooker
