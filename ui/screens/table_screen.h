#pragma once

#include "core/session/pacer.h"
#include "ui/screens/camera_choice.h"
#include "ui/screens/table_panel.h"
#include "ui/services/screen.h"

class QPushButton;

namespace snooker {

/// A screen that is filled by a panel.
class TableScreen : public Screen {
    Q_OBJECT

public:
    explicit TableScreen(const Services& services);

    TablePanel& panel() const { return *m_panel; }
    std::function<void()> handlerFor(Action action) override;

protected:
    /// Sets every text and button from the state of the game. It changes nothing else, so it may run at any
    /// time.
    virtual void describe() = 0;
    void refresh();
    /// Gives the panel the cue and controls of whoever practises, now and whenever they change.
    void equipForPractice();
    CueColour ownCue() const { return services().roster.seated(0).cue; }
    void addButtons(std::initializer_list<Action> actions);
    /// A button in the upper row, whose label follows the language.
    QPushButton* addButton(const std::function<QString()>& label, const QKeySequence& key,
                           const std::function<void()>& act);

    /// It is held while the screen is suspended.
    Pacer& pacer() { return m_pacer; }

    void suspensionChanged() override;
    void changeEvent(QEvent* event) override;

private:
    TablePanel* m_panel;
    CameraChoice m_cameras;
    Pacer m_pacer;
};

} // namespace snooker
