#include "core/store/history.h"

#include "core/store/schema.h"

#include <QScopeGuard>

namespace snooker {
namespace {

void insertIncident(Database& database, const Incident& incident)
{
    database.transaction([&] {
        database.run("INSERT OR IGNORE INTO incidents (kind, detail, time, told) VALUES (?, ?, ?, false)",
                     {nameOf(incident.kind), incident.detail, incident.time});
    });
}

} // namespace

History::History(const QString& folder, bool expected)
    : m_folder(folder), m_database(m_folder.history(), Database::Access::Create), m_expected(expected)
{
}

Database& History::database()
{
    if (!m_turn) {
        constexpr std::chrono::milliseconds manyTurns(500);
        m_turn.emplace(m_folder.path(), manyTurns);
    }
    if (!m_prepared) {
        prepare();
        m_prepared = true;
    }
    return m_database;
}

void History::endTurn()
{
    m_database.close();
    m_prepared = false;
    m_turn.reset();
}

void History::prepare()
{
    const int version = m_database.version();
    if (version == databaseVersion) {
        return;
    }
    if (version > 0) {
        m_database.run("BEGIN EXCLUSIVE"); // An earlier Snooker Battle takes no turns.
        moveToIncoming();
    }
    const bool hadOne =
        m_expected || !(m_folder.backups() + m_folder.versionOneBackups() + m_folder.damaged()).empty();
    m_database.create([&] {
        if (hadOne && m_folder.incoming().empty()) {
            insertIncident(m_database, {Incident::Kind::Missing, {}, QDateTime::currentMSecsSinceEpoch()});
        }
    });
    m_begunAfresh = true;
}

void History::setAside()
{
    constexpr int mostTimes = 5; // Beyond this the disk is at fault, and more copies would only fill it.
    if (m_timesSetAside == mostTimes) {
        throw StoreError(StoreError::Cause::Unavailable, m_database.path(),
                         tr("the disk keeps damaging them"));
    }
    moveToIncoming();
    ++m_timesSetAside;
    endTurn();
}

void History::moveToIncoming()
{
    const auto close = qScopeGuard([this] { m_database.close(); });
    DataFolder::rename(m_folder.history(), m_folder.nameForIncoming(QDateTime::currentDateTime()));
}

void History::note(const Incident& incident)
{
    insertIncident(database(), incident);
}

std::vector<Incident> History::untold()
{
    std::vector<Incident> incidents;
    for (const Row& row : database().select("SELECT * FROM incidents WHERE NOT told ORDER BY rowid")) {
        if (const std::optional kind = fromName<Incident::Kind>(row["kind"].toString())) {
            incidents.push_back({*kind, row["detail"].toString(), row["time"].toLongLong()});
        }
    }
    return incidents;
}

void History::markTold(const std::vector<Incident>& incidents)
{
    database().transaction([&] {
        for (const Incident& incident : incidents) {
            m_database.run("UPDATE incidents SET told = true WHERE kind = ? AND detail = ? AND time = ?",
                           {nameOf(incident.kind), incident.detail, incident.time});
        }
    });
}

} // namespace snooker
