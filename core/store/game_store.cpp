#include "core/store/game_store.h"

#include "core/store/profile_store.h"
#include "core/store/transfer.h"

namespace snooker {

void GameStore::save(SavedGame game, const QDateTime& time)
{
    if (!game.hasBegun()) {
        return;
    }
    Match& match = game.match;
    m_database.transaction([&] {
        shareAids(m_database, game.origin, match.aids(), time.toMSecsSinceEpoch());
        const std::vector<GameRecord> lines = GameRecord::readAllFrom(m_database, game.origin);
        const auto line =
            std::ranges::find_if(lines, [&](const auto& each) { return each.agreesWith(match); });
        const GameRecord* stored = line == lines.end() ? nullptr : &*line;
        if (stored && stored->moveCount() >= match.moves().size()) {
            return;
        }
        for (const GameRecord& each : lines) {
            for (int seat = 0; const Aids& seen : each.summary().aids) {
                match.noteAids(seat++, seen);
            }
        }
        const bool taken =
            isDeleted(m_database, game.origin) || (!lines.empty() && lines[0].id() == game.origin);
        GameRecord record =
            stored ? *stored
                   : GameRecord(taken ? GameId{freshId()} : game.origin, game.origin, match.setup());
        record.extend(match, time.toMSecsSinceEpoch());
        record.write(m_database, stored);
        ProfileStore(m_database).admit(match.setup());
    });
}

SavedGame GameStore::load(GameId id)
{
    const std::optional<GameRecord> record = GameRecord::read(m_database, id);
    if (!record) {
        throw DataError(tr("that game is no longer stored"));
    }
    const SavedGame* unsaved = unsavedAfter(*record);
    Match match = unsaved ? unsaved->match : record->match();
    match.setPlayers(ProfileStore(m_database).all().updated(match.setup()).players);
    return {std::move(match), record->origin()};
}

std::optional<GameSummary> GameStore::find(const SavedGame& game)
{
    for (const GameRecord& line : GameRecord::readAllFrom(m_database, game.origin)) {
        if (line.moveCount() >= game.match.moves().size() && line.agreesWith(game.match)) {
            return summaries("WHERE id = ?", {toSql(line.id())}).front();
        }
    }
    return std::nullopt;
}

bool GameStore::needsResigning(const GameSummary& game)
{
    return !game.finished && !game.isCopy && !game.setup.isSolo() && !game.setup.seatsOfPeople().empty() &&
           !game.setup.isAgainstOneself();
}

void GameStore::discard(GameId id)
{
    m_database.transaction([&] {
        for (const GameSummary& game : summaries("WHERE id = ? AND NOT finished", {toSql(id)})) {
            if (!needsResigning(game)) {
                deleteGames(m_database, "id = " + toSql(id).toString());
            }
        }
    });
}

void GameStore::resign(GameId id, int seat)
{
    m_database.transaction([&] {
        if (!summaries("WHERE id = ? AND NOT finished", {toSql(id)}).empty()) {
            SavedGame game = load(id);
            game.match.concedeMatch(seat);
            save(std::move(game));
        }
    });
}

std::vector<GameSummary> GameStore::unfinished()
{
    std::vector<GameSummary> games = summaries("WHERE finished = 0 ORDER BY time DESC, id DESC");
    std::erase_if(games, [this](const GameSummary& game) {
        const std::optional<GameRecord> record =
            m_unsaved.empty() ? std::nullopt : GameRecord::read(m_database, game.id);
        const SavedGame* unsaved = record ? unsavedAfter(*record) : nullptr;
        return unsaved != nullptr && unsaved->match.isOver();
    });
    return games;
}

std::vector<GameSummary> GameStore::finished(int most, std::optional<ProfileId> person)
{
    const QString theirs =
        "AND (SELECT count(*) FROM people WHERE profile = ? AND player IN (player0, player1))";
    return summaries(
        QString("WHERE finished = 1 %1 ORDER BY time DESC, id DESC LIMIT ?").arg(person ? theirs : ""),
        person ? QVariantList{toSql(*person), most} : QVariantList{most});
}

const SavedGame* GameStore::unsavedAfter(const GameRecord& record) const
{
    const auto found = std::ranges::find_if(m_unsaved, [&](const std::shared_ptr<const SavedGame>& game) {
        return game->origin == record.origin() && game->match.moves().size() >= record.moveCount() &&
               record.agreesWith(game->match);
    });
    return found == m_unsaved.end() ? nullptr : found->get();
}

std::vector<GameSummary> GameStore::summaries(const QString& selection, const QVariantList& values)
{
    const People people = ProfileStore(m_database).all();
    std::vector<GameSummary> games;
    for (const Row& row : m_database.select("SELECT * FROM games " + selection, values)) {
        GameSummary& game = games.emplace_back(GameSummary::read(m_database, row));
        game.setup = people.updated(game.setup);
        game.ranked = game.ranked && !game.setup.isAgainstOneself();
    }
    return games;
}

} // namespace snooker
