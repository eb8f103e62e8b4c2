#include "ui/screens/table_screen.h"

#include "ui/dialogs/pause_dialog.h"
#include "ui/kit/language.h"
#include "ui/kit/widgets.h"

#include <QVBoxLayout>

namespace snooker {

TableScreen::TableScreen(const Services& services)
    : Screen(services), m_panel(new TablePanel(services)), m_cameras(services, m_panel->view().rig())
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_panel);
    setFocusProxy(m_panel);
    m_panel->setHeld(true);
    connect(&m_panel->view().rig(), &CameraRig::viewChanged, this, &Screen::handlersChanged);
}

std::function<void()> TableScreen::handlerFor(Action action)
{
    if (action == Action::Pause) {
        return [this] { (new PauseDialog(this, services(), PauseDialog::Kind::Open))->open(); };
    }
    return m_cameras.handlerFor(action);
}

void TableScreen::refresh()
{
    describe();
    emit handlersChanged();
}

void TableScreen::equipForPractice()
{
    const auto equip = [this] {
        m_panel->setCueColour(ownCue());
        m_panel->setControls(services().roster.seated(0).controls);
    };
    equip();
    connect(&services().roster, &Roster::changed, this, equip);
}

void TableScreen::addButtons(std::initializer_list<Action> actions)
{
    for (const Action action : actions) {
        m_panel->bar().addControl(makeBarButton(services().actions[action]));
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
    m_panel->bar().addControl(button);
    return button;
}

void TableScreen::suspensionChanged()
{
    m_panel->setHeld(isSuspended());
    m_pacer.setHeld(isSuspended());
}

void TableScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        describe();
    }
}

} // namespace snooker
