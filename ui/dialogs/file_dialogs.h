#pragma once

#include <QCoreApplication>
#include <QStandardPaths>

#include <functional>

class QWidget;

namespace snooker {

/// Asks for a file and acts on it. If that throws DataError, the player is told the cause.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using Handler = std::function<void(const QString& path)>;

    struct Kind {
        QString name;
        QString suffix;
        /// Where the dialog starts, until another folder has been used for files that belong there.
        QStandardPaths::StandardLocation place = QStandardPaths::DocumentsLocation;
    };
    static Kind match() { return {tr("Snooker matches"), "snooker"}; }
    static Kind position() { return {tr("Practice positions"), "json"}; }
    static Kind clip() { return {tr("Animated WebP clips"), "webp", QStandardPaths::PicturesLocation}; }
    static Kind picture() { return {tr("PNG pictures"), "png", QStandardPaths::PicturesLocation}; }

    static void open(QWidget* parent, const Kind& kind, const Handler& read);
    static void save(QWidget* parent, const Kind& kind, const Handler& write);
    /// For a path that is known already.
    static void read(QWidget* parent, const QString& path, const Handler& read);
    static void tellNotSaved(QWidget* parent, const QString& path, const QString& cause);
};

} // namespace snooker
