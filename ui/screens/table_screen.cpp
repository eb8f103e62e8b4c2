#include "ui/screens/table_screen.h"

#include "ui/dialogs/pause_dialog.h"
#include "ui/language.h"
#include "ui/widgets.h"

#include <QVBoxLayout>

namespace snooker {

TableScreen::TableScreen(const Services& services) : Screen(services), m_stage(new Stage(services))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stage);
    setFocusProxy(m_stage);
    m_stage->setHeld(true);
}

std::function<void()> TableScreen::handlerFor(Command command)
{
    if (command == Command::Pause) {
        return [this] { (new PauseDialog(this, services(), PauseDialog::Kind::Open))->open(); };
    }
    if (command == Command::CueView) {
        return [] {}; // The stage follows the action itself; this only makes it available.
    }
    return {};
}

void TableScreen::refresh()
{
    describe();
    emit handlersChanged();
}

void TableScreen::equipForPractice()
{
    const auto equip = [this] {
        m_stage->setCueColour(ownCue());
        m_stage->setControls(services().roster.seated(0).controls);
    };
    equip();
    connect(&services().roster, &Roster::changed, this, equip);
}

void TableScreen::addButtons(std::initializer_list<Command> commands)
{
    for (const Command command : commands) {
        m_stage->bar().addControl(makeBarButton(services().actions[command]));
    }
}

QPushButton* TableScreen::addButton(const std::function<QString()>& label, const QKeySequence& key,
                                    const std::function<void()>& act)
{
    QPushButton* button = makeBarButton();
    button->setToolTip(key.toString(QKeySequence::NativeText));
    bindKey(button, key);
    translated(button, [=] { button->setText(label()); });
    connect(button, &QPushButton::clicked, this, act);
    m_stage->bar().addControl(button);
    return button;
}

void TableScreen::animate(TablePreset table, const Position& before, const Move& move, CueColour cue,
                          bool drawnBack)
{
    m_stage->animate(table, {.before = before,
                             .shot = move.play.shot,
                             .timeline = move.timeline,
                             .cue = cue,
                             .drawnBack = drawnBack});
}

void TableScreen::suspensionChanged()
{
    m_stage->setHeld(isSuspended());
}

void TableScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        describe();
    }
}

} // namespace snooker
