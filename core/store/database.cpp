#include "core/store/database.h"

#include "core/store/schema.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

#include <filesystem>

namespace snooker {

Database::Database(QString path)
    : m_path(std::move(path)),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(m_path);
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

// NOLINTBEGIN(misc-no-recursion): opening runs statements, which find the connection open.
QSqlQuery Database::run(const QString& statement, const QVariantList& values)
{
    if (!m_connection.isOpen()) {
        open();
    }
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& value : values) {
            query.addBindValue(value);
        }
        query.exec();
    }
    check(query.lastError());
    return query;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::transaction(const std::function<void()>& work)
{
    // Taking the write lock at once makes a second copy of the game wait its turn, where it would else fail.
    run("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::backUp()
{
    const QString draft = QString("%1.%2").arg(backupPath()).arg(QCoreApplication::applicationPid());
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    run("VACUUM INTO ?", {draft});
    std::error_code error;
    std::filesystem::rename(QFile(draft).filesystemFileName(), QFile(backupPath()).filesystemFileName(),
                            error);
    if (error) {
        throw StoreError(StoreError::Cause::Unavailable, QString::fromStdString(error.message()));
    }
}

std::optional<QDateTime> Database::backupTime() const
{
    const QFileInfo backup(backupPath());
    return backup.exists() ? std::optional(backup.lastModified()) : std::nullopt;
}

QString Database::setAside()
{
    m_connection.close();
    QString aside = m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmsszzz");
    if (QFile file(m_path); !file.rename(aside)) {
        throw StoreError(StoreError::Cause::Unavailable, file.errorString());
    }
    QFile::rename(m_path + "-journal", aside + "-journal");
    // The next backup would replace this one, whether or not it was restored.
    QFile::copy(backupPath(), aside + ".backup");
    return aside;
}

void Database::restoreBackup()
{
    if (QFile backup(backupPath()); !backup.copy(m_path)) {
        throw StoreError(StoreError::Cause::Unavailable, backup.errorString());
    }
}

void Database::open()
{
    QDir().mkpath(QFileInfo(m_path).path());
    if (!m_connection.open()) {
        check(m_connection.lastError());
    }
    auto closeAgain = qScopeGuard([this] { m_connection.close(); });
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA cache_size = -128"); // KiB. Moves are written and seldom read, so more would only fill up.
    if (value("PRAGMA user_version").toInt() != std::ssize(migrations)) {
        transaction([this] { migrate(); });
    }
    closeAgain.dismiss();
}

void Database::migrate()
{
    // Read again under the lock, in case another copy of the game has just done this.
    const std::size_t version = value("PRAGMA user_version").toUInt();
    if (version > migrations.size()) {
        throw StoreError(StoreError::Cause::Newer, tr("the saved games belong to a newer Snooker Battle"));
    }
    for (const std::string_view script : std::span(migrations).subspan(version)) {
        for (const QString& statement : QString::fromUtf8(script).split(u';')) {
            run(statement);
        }
    }
    run(QString("PRAGMA user_version = %1").arg(migrations.size()));
}
// NOLINTEND(misc-no-recursion)

void Database::check(const QSqlError& error)
{
    constexpr int corrupt = 11; // SQLite's primary result codes
    constexpr int notADatabase = 26;
    if (!error.isValid()) {
        return;
    }
    // A connection stays read-only, or tied to a file that has gone, so the next use makes a new one.
    m_connection.close();
    const int code = error.nativeErrorCode().toInt() % 256;
    throw StoreError(code == corrupt || code == notADatabase ? StoreError::Cause::Damaged
                                                             : StoreError::Cause::Unavailable,
                     error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

} // namespace snooker
