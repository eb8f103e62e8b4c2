#include "core/store/archive.h"

#include "core/store/schema.h"
#include "core/store/seal.h"

#include <QJsonDocument>

namespace snooker {
namespace {

class CurrentArchive : public Archive {
public:
    explicit CurrentArchive(Database& database) : Archive(database, databaseVersion) {}

    std::vector<MatchMark> marks() override
    {
        std::vector<MatchMark> marks;
        for (const Row& row : survivingGames("id, move_count, time, seal")) {
            marks.push_back({idOf<MatchId>(row["id"]), row["move_count"].toLongLong(),
                             row["time"].toLongLong(), row["seal"].toLongLong()});
        }
        std::ranges::stable_sort(marks, {}, &MatchMark::time);
        return marks;
    }

    std::optional<MatchRecord> game(MatchId id) override
    {
        std::optional<MatchRecord> record;
        const auto source = [this](const QString& table, const QString& condition) {
            return survivors(table, "*", condition);
        };
        if (const auto cause = tolerating([&] { record = MatchRecord::read(database(), id, source); })) {
            const std::vector<Row> rows = survivors("games", "setup, time", "id = " + toSql(id).toString());
            noteLost(id, rows.empty() ? Row() : rows.front(), *cause);
        }
        return record;
    }

    Ledger ledger() override
    {
        Ledger ledger;
        for (const Row& row : unbroken("players")) {
            ledger.people.byId.emplace(idOf<ProfileId>(row["id"]), StoredProfile::fromRow(row));
        }
        for (const Row& row : unbroken("scores", "game IS NULL")) {
            ledger.addScore(row);
        }
        for (const Row& row : unbroken("drill_bests")) {
            ledger.addDrillBest(row);
        }
        for (const Row& row : survivors("deleted")) {
            ledger.deleted.insert(row["id"].toLongLong());
        }
        return ledger;
    }

private:
    std::vector<Row> unbroken(const QString& table, const QString& filter = "true")
    {
        std::vector<Row> rows = survivors(table, "*", filter);
        std::erase_if(rows, [this](const Row& row) {
            return tolerating([&] { checkSeal(database(), row); }).has_value();
        });
        return rows;
    }
};

/// A file with nothing in it, or too damaged to say what it is.
class BlankArchive : public Archive {
public:
    explicit BlankArchive(Database& database) : Archive(database, 0) {}

    std::vector<MatchMark> marks() override { return {}; }
    std::optional<MatchRecord> game(MatchId /*id*/) override { return std::nullopt; }
    Ledger ledger() override { return {}; }
};

} // namespace

std::unique_ptr<Archive> Archive::open(Database& database)
{
    std::unique_ptr<Archive> archive = std::make_unique<BlankArchive>(database);
    int version = 0;
    const std::optional<QString> damage = archive->tolerating([&] { version = database.version(); });
    if (damage) {
        archive->tolerating([&] {
            database.run(
                "PRAGMA writable_schema = ON"); // Lets the start of a file that is cut short be read.
            version = database.value("PRAGMA user_version").toInt();
        });
    }
    if (version == 1) {
        archive = openVersionOne(database);
    } else if (version == databaseVersion) {
        archive = std::make_unique<CurrentArchive>(database);
    }
    archive->m_damage = damage;
    return archive;
}

std::optional<MatchSummary> Archive::summary(MatchId id)
{
    const std::optional<MatchRecord> record = game(id);
    return record ? std::optional(record->summary()) : std::nullopt;
}

std::optional<QString> Archive::tolerating(const std::function<void()>& read)
{
    QString cause;
    try {
        read();
        return std::nullopt;
    } catch (const StoreError& error) {
        if (error.cause() != StoreError::Cause::Damaged) {
            throw;
        }
        cause = error.message();
    } catch (const DataError& error) {
        cause = error.message();
    }
    m_damage = m_damage.value_or(cause);
    return cause;
}

std::vector<Row> Archive::survivors(const QString& table, const QString& columns, const QString& filter)
{
    const QString statement = QString("SELECT rowid AS place, %1 FROM %2 ").arg(columns, table);
    std::map<qint64, Row> found;
    const auto keep = [&](Row row) {
        const qint64 place = row.take("place").toLongLong();
        found.emplace(place, std::move(row));
    };
    if (tolerating([&] { database().forEach(statement + "WHERE " + filter, {}, keep); })) {
        // A scan stops at a damaged page, so it is made from both ends.
        for (const char* direction : {"ASC", "DESC"}) {
            tolerating([&] {
                database().forEach(statement + "NOT INDEXED WHERE " + filter + " ORDER BY rowid " + direction,
                                   {}, keep);
            });
        }
    }
    std::vector<Row> rows;
    rows.reserve(found.size());
    for (auto& [place, row] : found) {
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<Row> Archive::survivingGames(const QString& columns)
{
    std::vector<Row> games = survivors("games", columns);
    if (!m_damage) {
        return games;
    }
    std::set<qint64> others;
    tolerating([&] {
        database().forEach("SELECT DISTINCT game FROM moves", {},
                           [&](const Row& row) { others.insert(row["game"].toLongLong()); });
    });
    for (const Row& game : games) {
        others.erase(game["id"].toLongLong());
    }
    for (const qint64 id : others) {
        games.append_range(survivors("games", columns, QString("id = %1").arg(id)));
    }
    return games;
}

void Archive::noteLost(MatchId id, const Row& row, const QString& cause)
{
    QStringList names;
    const QJsonArray players = QJsonDocument::fromJson(row["setup"].toByteArray())["players"].toArray();
    for (const QJsonValue player : players) {
        if (const QString name = tidyName(player["name"].toString()).simplified(); !name.isEmpty()) {
            names << name;
        }
    }
    m_lost.push_back({id, names.join('\n'), row["time"].toLongLong(), cause});
}

} // namespace snooker
