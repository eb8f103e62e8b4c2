#pragma once

#include "core/formats/json.h"

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

#include <functional>

namespace snooker {

class StoreError : public DataError {
public:
    enum class Cause { Damaged, Newer, Unavailable };

    StoreError(Cause cause, const QString& message) : DataError(message), m_cause(cause) {}
    Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// The player's SQLite file. It is opened at first use, and afresh after any failure.
/// Every failure throws StoreError.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    explicit Database(QString path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs one statement, with a value for each question mark.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row; null when there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// Calls `read` on each row and collects what it returns.
    template <typename Read>
    auto rows(const QString& statement, const QVariantList& values, Read read)
    {
        std::vector<std::invoke_result_t<Read, const QSqlQuery&>> found;
        QSqlQuery query = run(statement, values);
        while (query.next()) {
            found.push_back(read(query));
        }
        check(query.lastError());
        return found;
    }
    /// Keeps all that `work` writes, or none of it if anything throws.
    void transaction(const std::function<void()>& work);

    /// Replaces the backup with a copy of the database as it stands.
    void backUp();
    /// When the backup was made; nothing if there is none.
    std::optional<QDateTime> backupTime() const;
    /// Renames a damaged file, so that a new one can begin, and returns its new path.
    QString setAside();
    /// Call it after setAside(), before anything else is stored.
    void restoreBackup();

private:
    void open();
    void migrate();
    QString backupPath() const { return m_path + ".backup"; }
    void check(const QSqlError& error);

    QString m_path;
    QSqlDatabase m_connection;
};

} // namespace snooker
