#include "ui/dialogs/file_dialogs.h"

#include "core/formats/json.h"
#include "ui/dialogs/dialog.h"

#include <QFileDialog>

namespace snooker {
namespace {

QString& lastFolderFor(QStandardPaths::StandardLocation place)
{
    static QMap<QStandardPaths::StandardLocation, QString> folders;
    return folders[place];
}

QString startingFolderFor(QStandardPaths::StandardLocation place)
{
    for (const QString& folder : {lastFolderFor(place), QStandardPaths::writableLocation(place)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return QDir::homePath();
}

QFileDialog* makeDialog(QWidget* parent, const FileDialogs::Kind& kind)
{
    auto* dialog = new QFileDialog(parent);
    dialog->setDirectory(startingFolderFor(kind.place));
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [place = kind.place](const QString& path) {
        lastFolderFor(place) = QFileInfo(path).absolutePath();
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilter(QString("%1 (*.%2)").arg(kind.name, kind.suffix));
    return dialog;
}

void tellFailure(QWidget* parent, const QString& title, const QString& path, const QString& cause)
{
    Dialog::tell(parent, title, QString("%1: %2").arg(QFileInfo(path).fileName(), cause));
}

} // namespace

void FileDialogs::open(QWidget* parent, const Kind& kind, const Handler& read)
{
    QFileDialog* dialog = makeDialog(parent, kind);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=](const QString& path) { FileDialogs::read(parent, path, read); }, Qt::QueuedConnection);
    dialog->open();
}

void FileDialogs::save(QWidget* parent, const Kind& kind, const Handler& write)
{
    QFileDialog* dialog = makeDialog(parent, kind);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    dialog->selectFile("snooker-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss.") +
                       kind.suffix);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=](const QString& path) {
            try {
                write(path);
            } catch (const DataError& error) {
                tellNotSaved(parent, path, error.message());
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

void FileDialogs::read(QWidget* parent, const QString& path, const Handler& read)
{
    try {
        read(path);
    } catch (const DataError& error) {
        tellFailure(parent, tr("The file could not be opened"), path, error.message());
    }
}

void FileDialogs::tellNotSaved(QWidget* parent, const QString& path, const QString& cause)
{
    tellFailure(parent, tr("The file could not be saved"), path, cause);
}

} // namespace snooker
