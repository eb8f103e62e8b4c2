#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/settings.h"

namespace snooker {

/// Lets each player pick the colour of their cue. A choice applies at once.
class CueDialog : public Dialog {
    Q_OBJECT

public:
    struct Owner {
        QString name;
        int seat = 0;
    };

    CueDialog(QWidget* parent, Settings& settings, const std::vector<Owner>& owners);
};

} // namespace snooker
