#pragma once

#include "core/formats/json.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>

namespace snooker {

class StoreError : public DataError {
public:
    enum class Cause { Damaged, Newer, Locked, Unavailable };

    StoreError(Cause cause, QString path, const QString& message)
        : DataError(message), m_cause(cause), m_path(std::move(path))
    {
    }
    Cause cause() const { return m_cause; }
    /// The file that failed.
    const QString& path() const { return m_path; }

private:
    Cause m_cause;
    QString m_path;
};

/// Values by the names of their columns.
using Row = QVariantMap;

/// An id as SQL holds it.
template <typename Id>
QVariant toSql(Id id)
{
    return static_cast<qint64>(id);
}

template <typename Id>
Id idOf(const QVariant& value)
{
    return static_cast<Id>(value.toLongLong());
}

/// One SQLite file, opened at first use. Every failure throws StoreError.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Access { ReadOnly, Existing, Create };

    Database(QString path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }
    /// Otherwise a lock is waited for only a moment, and the caller tries again. Call it before the first
    /// use.
    void waitForLocks(std::chrono::milliseconds patience);
    /// The next use opens whatever file is then at the path.
    void close() { m_connection.close(); }

    /// Runs one statement, with a value for each question mark, and visits each row of its result.
    void run(const QString& statement, const QVariantList& values = {},
             const std::function<void(const QSqlQuery&)>& visit = {});
    /// The same by the names of the columns. Those that are null are left out.
    void forEach(const QString& statement, const QVariantList& values, const std::function<void(Row)>& visit);
    std::vector<Row> select(const QString& statement, const QVariantList& values = {});
    /// The first column of the only row; null when there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// Adds a row, in place of any with the same key.
    void put(const QString& table, const Row& row);
    /// Keeps all that `work` writes, even through a power cut, or none of it if anything throws. Within
    /// another transaction, it is part of that one.
    void transaction(const std::function<void()>& work);

    /// The format's version, or 0 for a file with nothing in it. Throws for a newer one or missing tables.
    int version();
    /// Gives an empty file its tables, together with whatever `fill` writes.
    void create(const std::function<void()>& fill = {});

    [[noreturn]] void failAsDamaged(const QString& message) const;

private:
    void check(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_connection;
    bool m_inTransaction = false;
};

} // namespace snooker
