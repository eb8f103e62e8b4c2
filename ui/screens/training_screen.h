#pragma once

#include "ui/screens/announcer.h"
#include "ui/screens/recorder.h"
#include "ui/screens/table_screen.h"

namespace snooker {

/// A table for one person, outside any match. It keeps the last shot and its break, to be saved as a clip.
class TrainingScreen : public TableScreen {
    Q_OBJECT

public:
    using TableScreen::TableScreen;

    std::function<void()> handlerFor(Action action) override;

protected:
    Recorder& recorder() { return m_recorder; }
    void showStroke(TablePreset table, const Position& before, const Move& move, bool drawnBack);

private:
    Announcer m_announcer{panel(), services()};
    Recorder m_recorder{panel(), services(), m_announcer};
    Recorder::Clip m_shot;
    Recorder::Clip m_break;
    Position m_left; ///< By the last shot.
};

} // namespace snooker
