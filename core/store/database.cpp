#include "core/store/database.h"

#include "core/store/schema.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

namespace snooker {
namespace {

/// Qt would bind an empty string that was never assigned as NULL.
QVariant bindable(const QVariant& value)
{
    return value.typeId() == QMetaType::QString && value.toString().isEmpty() ? QVariant(QString("")) : value;
}

StoreError::Cause causeOf(const QSqlError& error)
{
    enum PrimaryCode { Busy = 5, Corrupt = 11, NotADatabase = 26 };
    const int code = error.nativeErrorCode().toInt() % 256;
    // A damaged header or schema gives SQLite's general code, so only the message tells it.
    const bool misshapen =
        error.databaseText() == "unsupported file format" || error.databaseText().startsWith("no such ");
    if (code == Corrupt || code == NotADatabase || misshapen) {
        return StoreError::Cause::Damaged;
    }
    return code == Busy ? StoreError::Cause::Locked : StoreError::Cause::Unavailable;
}

} // namespace

Database::Database(QString path, Access access)
    : m_path(std::move(path)),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    const QString uri =
        QUrl::fromLocalFile(QFileInfo(m_path).absoluteFilePath()).toString(QUrl::FullyEncoded);
    constexpr std::array modes{"ro", "rw", "rwc"};
    m_connection.setDatabaseName(uri + "?mode=" + modes[static_cast<std::size_t>(access)]);
    waitForLocks(std::chrono::milliseconds(20));
}

void Database::waitForLocks(std::chrono::milliseconds patience)
{
    m_connection.setConnectOptions(QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()));
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::run(const QString& statement, const QVariantList& values,
                   const std::function<void(const QSqlQuery&)>& visit)
{
    if (!m_connection.isOpen() && !m_connection.open()) {
        check(m_connection.lastError());
    }
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& value : values) {
            query.addBindValue(bindable(value));
        }
        for (query.exec(); visit && query.next();) {
            visit(query);
        }
    }
    check(query.lastError());
}

void Database::forEach(const QString& statement, const QVariantList& values,
                       const std::function<void(Row)>& visit)
{
    QSqlRecord columns;
    run(statement, values, [&](const QSqlQuery& query) {
        if (columns.isEmpty()) {
            columns = query.record();
        }
        Row row;
        for (int column = 0; column < columns.count(); ++column) {
            if (!query.isNull(column)) {
                row.insert(columns.fieldName(column), query.value(column));
            }
        }
        visit(std::move(row));
    });
}

std::vector<Row> Database::select(const QString& statement, const QVariantList& values)
{
    std::vector<Row> rows;
    forEach(statement, values, [&](Row row) { rows.push_back(std::move(row)); });
    return rows;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    QVariant found;
    run(statement, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

void Database::put(const QString& table, const Row& row)
{
    run(QString("INSERT OR REPLACE INTO %1 (%2) VALUES (%3)")
            .arg(table, row.keys().join(", "), QStringList(row.size(), "?").join(", ")),
        row.values());
}

void Database::transaction(const std::function<void()>& work)
{
    if (m_inTransaction) {
        work();
        return;
    }
    run("PRAGMA synchronous = EXTRA");  // Also syncs the journal's removal, which is what commits.
    run("PRAGMA secure_delete = FAST"); // Debian's default would rewrite every page that is freed.
    run("BEGIN IMMEDIATE");
    m_inTransaction = true;
    const auto leave = qScopeGuard([this] { m_inTransaction = false; });
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

int Database::version()
{
    const int version = value("PRAGMA user_version").toInt();
    if (version > databaseVersion) {
        throw StoreError(StoreError::Cause::Newer, m_path,
                         tr("the saved games belong to a newer Snooker Battle"));
    }
    QStringList statements;
    run("SELECT sql FROM sqlite_master", {},
        [&](const QSqlQuery& row) { statements << row.value(0).toString(); });
    const auto isMade = [&](const char* statement) { return statements.contains(statement); };
    if (version < 0 || (version == 0) != statements.isEmpty() ||
        (version == databaseVersion && !std::ranges::all_of(schema, isMade))) {
        failAsDamaged(tr("the file does not hold the tables of saved games"));
    }
    return version;
}

void Database::create(const std::function<void()>& fill)
{
    run("PRAGMA auto_vacuum = FULL"); // Whatever is deleted gives its space back.
    transaction([&] {
        for (const char* statement : schema) {
            run(statement);
        }
        run(QString("PRAGMA user_version = %1").arg(databaseVersion));
        if (fill) {
            fill();
        }
    });
}

void Database::failAsDamaged(const QString& message) const
{
    throw StoreError(StoreError::Cause::Damaged, m_path, message);
}

void Database::check(const QSqlError& error) const
{
    if (error.isValid() && causeOf(error) == StoreError::Cause::Locked) {
        throw StoreError(StoreError::Cause::Locked, m_path, tr("the database is locked by another program"));
    }
    if (error.isValid()) {
        throw StoreError(causeOf(error), m_path,
                         error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }
}

} // namespace snooker
