#pragma once

#include "core/session/background_task.h"
#include "ui/dialogs/dialog.h"
#include "ui/sharing/footage.h"

namespace snooker {

/// Writes a file in the background, with its progress and Cancel. It is accepted once the file is saved, and
/// says why if it cannot be.
class SavingDialog : public Dialog {
    Q_OBJECT

public:
    /// It must own what it reads, and throw DataError if it fails.
    using Work = std::function<void(const QString& path, const std::stop_token&, const Progress&)>;

    SavingDialog(QWidget* parent, const QString& path, const Work& work);

private:
    BackgroundTask m_task;
};

} // namespace snooker
