#include "core/store/ledger.h"

#include "core/store/hero_board.h"
#include "core/store/seal.h"

namespace snooker {

void Ledger::addScore(const Row& row)
{
    Row score;
    for (const char* column : {"id", "board", "player", "score", "time"}) {
        if (!row.contains(column)) {
            return;
        }
        score[column] = row[column];
    }
    scores.emplace(row["id"].toLongLong(), score);
}

void Ledger::addDrillBest(const Row& row)
{
    int& best = drillBests[{row["drill"].toString(), idOf<ProfileId>(row["player"])}];
    best = std::max(best, row["score"].toInt());
}

Ledger Ledger::newsFor(const Ledger& other) const
{
    Ledger news;
    for (const auto& [id, stored] : people.byId) {
        const auto theirs = other.people.byId.find(id);
        if (theirs == other.people.byId.end() || theirs->second.profile.changed < stored.profile.changed) {
            news.people.byId.emplace(id, stored);
        }
    }
    for (const auto& [id, row] : scores) {
        if (!other.scores.contains(id) && !other.deleted.contains(id)) {
            news.scores.emplace(id, row);
        }
    }
    for (const auto& [key, best] : drillBests) {
        if (const auto theirs = other.drillBests.find(key);
            theirs == other.drillBests.end() || theirs->second < best) {
            news.drillBests.emplace(key, best);
        }
    }
    std::ranges::set_difference(deleted, other.deleted, std::inserter(news.deleted, news.deleted.end()));
    return news;
}

int Ledger::size() const
{
    return static_cast<int>(people.byId.size() + scores.size() + drillBests.size());
}

void Ledger::addTo(Database& database) const
{
    database.transaction([&] {
        for (const auto& [id, stored] : people.byId) {
            database.put("players", stored.toRow());
        }
        for (const auto& [id, row] : scores) {
            database.put("scores", sealed(row));
            database.run("DELETE FROM deleted WHERE id = ?", {id});
        }
        for (const auto& [key, best] : drillBests) {
            HeroBoard(database).enterDrill(key.first, key.second, best);
        }
        for (const qint64 id : deleted) {
            database.put("deleted", {{"id", id}});
        }
    });
}

} // namespace snooker
