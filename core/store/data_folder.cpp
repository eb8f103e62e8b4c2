#include "core/store/data_folder.h"

#include "core/store/database.h"

#include <QRegularExpression>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace snooker {
namespace {

struct DataFolderText {
    Q_DECLARE_TR_FUNCTIONS(DataFolderText)
};

constexpr auto stamp = "yyyyMMdd-HHmmsszzz";
constexpr auto journal = "-journal";

/// In order of name.
QStringList filesIn(const QDir& folder, const QString& pattern)
{
    QStringList paths;
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(pattern));
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name).filter(wanted)) {
        paths << folder.filePath(name);
    }
    return paths;
}

QString unusedName(const QString& start, QDateTime time, const QString& end = {})
{
    for (;; time = time.addMSecs(1)) {
        if (const QString name = start + time.toString(stamp) + end; !QFile::exists(name)) {
            return name;
        }
    }
}

} // namespace

FolderLock::FolderLock(const QString& folder, QDeadlineTimer deadline)
{
    QDir().mkpath(folder);
    // A folder that cannot be opened or locked cannot be written either, and SQLite will say why.
    m_descriptor = open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (deadline.hasExpired()) {
            close(m_descriptor);
            throw StoreError(StoreError::Cause::Locked, folder,
                             DataFolderText::tr("another copy of the game is using them"));
        }
        QThread::usleep(300);
    }
}

FolderLock::~FolderLock()
{
    close(m_descriptor);
}

QStringList DataFolder::incoming() const
{
    return filesIn(m_root, R"(games\.sqlite\.incoming-\d+-\d+)");
}

QStringList DataFolder::backups() const
{
    QStringList paths = filesIn(backupFolder(), R"(games-\d{8}-\d{9}\.sqlite)");
    std::ranges::reverse(paths);
    return paths;
}

QStringList DataFolder::damaged() const
{
    return filesIn(m_root, R"(games\.sqlite\.damaged-\d+-\d+(\.backup)?)");
}

QStringList DataFolder::versionOneBackups() const
{
    return filesIn(m_root, R"(games\.sqlite\.(backup(\.\d+)?|v1-\d+-\d+\.backup))");
}

QDateTime DataFolder::dateOfBackup(const QString& path)
{
    return QDateTime::fromString(QFileInfo(path).completeBaseName(), QString("'games-'") + stamp);
}

QString DataFolder::nameForIncoming(const QDateTime& now) const
{
    return unusedName(history() + ".incoming-", now);
}

QString DataFolder::nameForVersionOne(const QDateTime& now) const
{
    return unusedName(history() + ".v1-", now, ".backup");
}

QString DataFolder::nameForBackup(const QDateTime& made) const
{
    return unusedName(backupFolder() + "/games-", made, ".sqlite");
}

QString DataFolder::nameForDamaged(const QDateTime& now, bool wasBackup) const
{
    return unusedName(history() + ".damaged-", now, wasBackup ? ".backup" : "");
}

void DataFolder::rename(const QString& from, const QString& to)
{
    QFile::rename(from + journal, to + journal);
    if (QFile file(from); !file.rename(to)) {
        QFile::rename(to + journal, from + journal);
        throw StoreError(StoreError::Cause::Unavailable, from, file.errorString());
    }
}

void DataFolder::remove(const QString& path)
{
    if (QFile file(path); !file.remove()) {
        throw StoreError(StoreError::Cause::Unavailable, path, file.errorString());
    }
    QFile::remove(path + journal);
}

} // namespace snooker
