#pragma once

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>

namespace snooker {

/// Keeps other copies of the program out while it lives. It leaves no file, and a kill releases it.
class FolderLock {
public:
    /// Makes the folder if need be. Throws StoreError if another copy still holds it at the deadline.
    FolderLock(const QString& folder, QDeadlineTimer deadline);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    int m_descriptor;
};

/// The names of the files that hold a player's history. Renaming and removing throw StoreError.
class DataFolder {
public:
    explicit DataFolder(const QString& path) : m_root(path) {}

    QString path() const { return m_root.path(); }
    QString history() const { return m_root.filePath("games.sqlite"); }
    QString backupFolder() const { return m_root.filePath("backups"); }
    /// A backup that is being made, and does not count yet.
    QString draft() const { return m_root.filePath("backups/draft.sqlite"); }

    /// Former histories, old or damaged, that are still to be read into the present one. The earliest first.
    QStringList incoming() const;
    /// The latest first.
    QStringList backups() const;
    /// Histories and backups that proved to be damaged. They are never deleted.
    QStringList damaged() const;
    /// What version 1 kept as its backup or left behind while making one, and its database once that has been
    /// read in.
    QStringList versionOneBackups() const;
    static QDateTime dateOfBackup(const QString& path);

    // Each of these returns a name that is not in use.
    QString nameForIncoming(const QDateTime& now) const;
    QString nameForVersionOne(const QDateTime& now) const;
    QString nameForBackup(const QDateTime& made) const;
    QString nameForDamaged(const QDateTime& now, bool wasBackup) const;

    /// These take a database's journal with it.
    static void rename(const QString& from, const QString& to);
    static void remove(const QString& path);

private:
    QDir m_root;
};

} // namespace snooker
