#include "core/store/transfer.h"

#include "core/store/profile_store.h"

namespace snooker {
namespace {

/// Where a game belongs in a database.
struct Place {
    GameId id{};
    std::optional<GameRecord> stored; ///< The same game, as far as the shorter goes.
};

Place placeOf(Database& database, const GameRecord& record)
{
    std::optional<GameRecord> namesake = GameRecord::read(database, record.id());
    if (namesake && namesake->agreesWith(record)) {
        return {record.id(), std::move(namesake)};
    }
    if (!namesake && record.id() == record.origin()) {
        return {record.id()};
    }
    for (GameRecord& line : GameRecord::readAllFrom(database, record.origin())) {
        const bool mayGrow = namesake && line.id() != line.origin();
        if ((mayGrow || line.moveCount() >= record.moveCount()) && line.agreesWith(record)) {
            return {line.id(), std::move(line)};
        }
    }
    return {namesake ? GameId{freshId()} : record.id()};
}

} // namespace

bool isDeleted(Database& database, GameId id)
{
    return !database.value("SELECT id FROM deleted WHERE id = ?", {toSql(id)}).isNull();
}

bool holds(Database& database, const GameRecord& record)
{
    const Place place = placeOf(database, record);
    return place.stored && place.stored->moveCount() >= record.moveCount();
}

void take(Database& database, const GameRecord& record)
{
    const auto [id, stored] = placeOf(database, record);
    if (!stored || stored->moveCount() < record.moveCount()) {
        record.withId(id).write(database, stored ? &*stored : nullptr);
        database.run("DELETE FROM deleted WHERE id = ?", {toSql(id)});
        ProfileStore(database).admit(record.summary().setup);
    }
    if (stored) {
        const GameRecord& earlier = stored->moveCount() < record.moveCount() ? *stored : record;
        shareAids(database, record.origin(), earlier.summary().aids, earlier.aidsSeen());
    }
}

void shareAids(Database& database, GameId origin, const AidsBySeat& aids, qint64 seen)
{
    for (const Row& row : database.select(
             "SELECT * FROM games WHERE origin = ? AND (NOT finished OR time >= ?)", {toSql(origin), seen})) {
        const GameSummary game = GameSummary::read(database, row);
        if (combined(game.aids, aids) != game.aids) {
            const std::optional<GameRecord> stored = GameRecord::read(database, game.id);
            GameRecord helped = stored.value();
            helped.noteAids(aids, seen);
            database.transaction([&] { helped.write(database, &*stored); });
        }
    }
}

} // namespace snooker
