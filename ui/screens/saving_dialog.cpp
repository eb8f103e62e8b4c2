#include "ui/screens/saving_dialog.h"

#include "core/formats/data_error.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/kit/widgets.h"

#include <QFileInfo>
#include <QProgressBar>
#include <QVBoxLayout>

namespace snooker {

SavingDialog::SavingDialog(QWidget* parent, const QString& path, const Work& work)
    : Dialog(parent, tr("Saving…"))
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress"));
    bar->setMaximum(0); // It shows that it is busy, until it is told how far the work has come.
    body()->addWidget(makeLabel(QFileInfo(path).fileName()));
    body()->addWidget(bar);
    addChoice(cancel());

    const Progress progress = [bar](double share) {
        QMetaObject::invokeMethod(bar, [=] {
            bar->setMaximum(1000);
            bar->setValue(qRound(share * bar->maximum()));
        });
    };
    m_task.start(
        [=](const std::stop_token& stop) -> std::optional<QString> {
            try {
                work(path, stop, progress);
                return std::nullopt;
            } catch (const DataError& error) {
                return error.message();
            }
        },
        [=, this](const std::optional<QString>& failure) {
            done(failure ? Rejected : Accepted);
            if (failure) {
                FileDialogs::tellNotSaved(parent, path, *failure);
            }
        });
    connect(this, &QDialog::finished, &m_task, &BackgroundTask::cancel);
}

} // namespace snooker
