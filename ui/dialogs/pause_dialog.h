#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/services/services.h"

#include <QTimer>

namespace snooker {

class Canvas;

/// Holds the game until it closes.
class PauseDialog : public Dialog {
    Q_OBJECT

public:
    enum class Kind {
        Open,   ///< Counts the time paused.
        TimeOut ///< Counts down, and resumes by itself.
    };

    PauseDialog(QWidget* parent, const Services& services, Kind kind);

private:
    void count(int seconds);

    Kind m_kind;
    int m_seconds = 0;
    Canvas* m_dial;
};

} // namespace snooker
