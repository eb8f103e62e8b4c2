#include "ui/screens/practice_screen.h"

#include "core/formats/drill_json.h"
#include "core/games/snooker/placing.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/practice_dialog.h"
#include "ui/hud/ball_button.h"
#include "ui/kit/commentary.h"
#include "ui/kit/widgets.h"
#include "ui/render/theme.h"
#include "ui/screens/drill_screen.h"

namespace snooker {

PracticeScreen::PracticeScreen(const Services& services)
    : TrainingScreen(services),
      m_table(services.settings.setupFor(Lineup::Solo).table, rackedBalls(maxReds, freshSeed())),
      m_arrange(addButton([] { return tr("Arrange"); }, Qt::Key_E,
                          [this] { setArranging(!m_arranger.isActive()); })),
      m_retry(addButton([] { return tr("Try again"); }, Qt::Key_T, [this] { retry(); }))
{
    m_arrange->setCheckable(true);
    addButtons({Action::Undo, Action::Hint, Action::Camera});
    addButton([] { return tr("Drills"); }, {}, [this] { offerPractice(this, this->services()); });
    std::vector kinds{Ball::White};
    kinds.append_range(ballKinds);
    for (const Ball kind : kinds) {
        auto* button = new BallButton(kind);
        connect(button, &BallButton::clicked, this, [this, kind] { m_arranger.add(kind); });
        panel().bar().addExtra(m_palette.emplace_back(button));
    }

    connect(&m_arranger, &Arranger::changed, this, &PracticeScreen::edited);
    connect(&m_hint, &Hint::changed, this, &PracticeScreen::refresh);
    connect(&panel(), &TablePanel::shotChosen, this, &PracticeScreen::shoot);
    connect(&panel(), &TablePanel::animationFinished, this, [this] {
        const int points = currentBreak(m_visit).points;
        panel().celebrate(points - m_visit.back().ruling.points, points,
                          Words::person(personInCharge().name));
        showTable();
    });
    equipForPractice();
    showTable();
}

void PracticeScreen::offerPractice(QWidget* parent, const Services& services)
{
    auto* dialog = new PracticeDialog(parent, services);
    connect(dialog, &PracticeDialog::freeTableChosen, dialog,
            [services] { services.navigator.showScreen(new PracticeScreen(services)); });
    connect(dialog, &PracticeDialog::drillChosen, dialog, [services](const Drill& drill) {
        services.navigator.showScreen(new DrillScreen(services, drill));
    });
    dialog->open();
}

void PracticeScreen::edited()
{
    m_visit.clear();
    showTable();
}

void PracticeScreen::showTable()
{
    m_hint.clear();
    if (m_arranger.isActive()) {
        const Position balls = m_arranger.balls();
        panel().showStill(m_table.preset(), balls);
        if (const std::optional<Ball> selected = m_arranger.selected()) {
            panel().setRings({{{balls[*selected], 1.6 * ballRadius}, theme::gold}});
        }
    } else {
        panel().beginAim(m_table.preset(), *practiceRules().game, m_table.state(), ownCue());
    }
    refresh();
}

void PracticeScreen::shoot(const Play& play, bool drawnBack)
{
    const Position before = addressed(m_table.state(), play).balls;
    m_hint.clear();
    showStroke(m_table.preset(), before, m_visit.emplace_back(m_table.play(play)), drawnBack);
    refresh();
}

void PracticeScreen::retry()
{
    const Play play = m_table.retry();
    setArranging(false);
    panel().aim().adopt(play);
}

void PracticeScreen::setArranging(bool arranging)
{
    m_arranger.setActive(arranging);
    panel().setFocus();
    edited();
}

std::function<void()> PracticeScreen::handlerFor(Action action)
{
    const auto editing = [this](const std::function<void()>& edit) {
        return [this, edit] {
            edit();
            setArranging(m_arranger.isActive());
        };
    };
    switch (action) {
    case Action::Undo:
        return onlyIf(m_table.canUndo(), editing([this] { m_table.undo(); }));
    case Action::Redo:
        return onlyIf(m_table.canRedo(), editing([this] { m_table.redo(); }));
    case Action::Restart:
        return editing([this] { m_table.arrange(m_table.preset(), rackedBalls(maxReds, freshSeed())); });
    case Action::Hint:
        return onlyIf(
            panel().isAiming() && !m_hint.isActive() && !ballsOnIn(m_table.state()).empty(),
            [this] { m_hint.ask(m_table.preset(), practiceRules(), m_table.state(), freshSeed()); });
    case Action::Open:
        return [this] {
            FileDialogs::open(this, FileDialogs::position(), [this](const QString& path) {
                const SavedPosition saved = readPositionFile(path);
                m_table.arrange(saved.table, saved.balls);
                setArranging(false);
            });
        };
    case Action::Export:
        return [this] {
            recorder().offerFile(FileDialogs::position(), [this](const QString& path) {
                writePositionFile(path, {m_table.preset(), m_table.state().balls});
            });
        };
    default:
        return TrainingScreen::handlerFor(action);
    }
}

void PracticeScreen::describe()
{
    const bool arranging = m_arranger.isActive();
    m_arrange->setChecked(arranging);
    m_retry->setEnabled(m_table.canRetry());
    for (QWidget* button : m_palette) {
        button->setVisible(arranging);
    }
    panel().setInstruction(arranging
                               ? tr("Drag a ball to move it, right-click to remove it, or add one from here.")
                               : QString());

    std::vector<Choice> choices = m_hint.choices();
    if (arranging) {
        const auto change = [this](TablePreset preset, const Position& balls) {
            return [=, this] {
                m_table.arrange(preset, balls);
                edited();
            };
        };
        const auto nextTable = allOf<TablePreset>()[(static_cast<std::size_t>(m_table.preset()) + 1) %
                                                    allOf<TablePreset>().size()];
        choices = {{tr("Change table"), change(nextTable, m_table.state().balls)},
                   {tr("Clear"), change(m_table.preset(), {})}};
    }
    panel().bar().setChoices(choices);

    Prompt& prompt = panel().bar().prompt();
    if (panel().isAnimating()) {
        prompt.setCall({});
        return;
    }
    const FrameState& state = m_table.state();
    const Break visit = currentBreak(m_visit);
    panel().strip().setContent({.sides = {{tr("Free table"), QString::number(visit.points), true}},
                                .middle = {tr("TABLE"), Words::of(m_table.preset())},
                                .figures = {{tr("REMAINING"), QString::number(pointsRemaining(state))}},
                                .currentBreak = visit,
                                .on = ballsOnIn(state).empty() ? std::nullopt : std::optional(state.on)});
    if (m_hint.isActive()) {
        prompt.setCall(m_hint.text(), Prompt::Tone::Advice);
    } else if (!m_visit.empty() && m_visit.back().ruling.foul) {
        prompt.setCall(Commentary::foul(m_visit.back().ruling), Prompt::Tone::Foul);
    } else {
        prompt.setCall(arranging ? QString() : Commentary::situation(state));
    }
}

} // namespace snooker
