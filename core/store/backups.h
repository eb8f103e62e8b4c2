#pragma once

#include "core/store/chores.h"

#include <QStorageInfo>

namespace snooker {

/// What backups depend on besides the files.
struct Surroundings {
    static QDateTime systemTime() { return QDateTime::currentDateTime(); }
    static qint64 bytesFreeOnDisk(const QString& folder) { return QStorageInfo(folder).bytesAvailable(); }

    std::function<QDateTime()> now = systemTime;
    std::function<qint64(const QString& folder)> freeBytes = bytesFreeOnDisk;
};

/// Keeps the dated backups. The latest follows the history, but only ever gains games, or loses those that a
/// player deleted. An earlier one goes only when later ones have been read through and hold all that it does.
class Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)

public:
    static constexpr int kept = 3;

    Backups(Chores& chores, Surroundings surroundings)
        : m_chores(chores), m_surroundings(std::move(surroundings))
    {
    }

    /// Gives what version 1 kept its place among the rest.
    void adoptVersionOne();
    /// Reads the latest through, and retires it if it is damaged.
    void checkLatest();
    /// Brings the latest up to date, and passes deletions on to the others. With `mayBegin`, it makes another
    /// when one is due, and removes any that are no longer needed.
    void update(bool mayBegin);
    /// Moves a damaged backup out of the count, and notes the incident. What is whole in it stays on offer.
    void retire(const QString& path);
    /// Whether a backup has been retired since this was last asked.
    bool takeRetired() { return std::exchange(m_retired, false); }

private:
    QStringList all() const;
    /// Those in today's format, the latest first.
    QStringList current();
    bool isWhole(const QString& path);
    /// Returns whether anything was new to the backup.
    bool copyInto(const QString& path, Database::Access access);
    static void addNews(Database& backup, const Ledger& news);
    void passOnDeletions(const QStringList& backups);
    bool isDue(const QStringList& backups) const;
    void begin(const QStringList& backups);
    void prune(const QStringList& backups);
    bool isRedundant(Source& old, Database& latest);

    Chores& m_chores;
    Surroundings m_surroundings;
    int m_badDrafts = 0;
    bool m_begunOne = false;
    bool m_retired = false;
};

} // namespace snooker
