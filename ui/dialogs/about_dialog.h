#pragma once

#include "ui/dialogs/dialog.h"

namespace snooker {

class AboutDialog : public Dialog {
    Q_OBJECT

public:
    AboutDialog(QWidget* parent, const QString& dataFolder);
};

} // namespace snooker
