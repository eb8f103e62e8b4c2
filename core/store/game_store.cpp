#include "core/store/game_store.h"

#include "core/formats/match_json.h"
#include "core/store/hero_board.h"

namespace snooker {
namespace {

QVariant toSql(GameId id)
{
    return static_cast<qint64>(id);
}

Field parsed(const QVariant& json)
{
    return Field::parse(json.toByteArray());
}

QString toSql(const QJsonObject& object)
{
    return QString::fromUtf8(compactJson(object));
}

GuideLevel guideFrom(const QVariant& name)
{
    return Field(name.toString(), "guide").choice<GuideLevel>();
}

} // namespace

void GameStore::save(SavedGame& game)
{
    const Match& match = game.match;
    const std::size_t count = match.moves().size();
    if (count == 1 || (match.isOver() && game.savedMoves == count)) {
        return; // Nothing has been played yet, or nothing more can be.
    }

    GameId id{};
    m_database.transaction([&] {
        const bool intact = isStoredAsLeft(game);
        id = writeSummary(intact ? game.id : std::nullopt, match);
        for (std::size_t number = intact ? game.savedMoves : 0; number < count; ++number) {
            const QJsonObject move = toJson(match.moves()[number], match.setup().rules.set);
            m_database.run("INSERT INTO moves VALUES (?, ?, ?)",
                           {toSql(id), qulonglong{number}, toSql(move)});
        }
        if (match.isOver()) {
            HeroBoard(m_database).enterMatch(id, match);
        }
    });
    game.id = id;
    game.savedMoves = count;
}

bool GameStore::isStoredAsLeft(const SavedGame& game)
{
    // The set-up is compared too, because a database that replaces a damaged one uses the same ids again.
    return game.id &&
           m_database
               .value("SELECT move_count = ? FROM games WHERE id = ? AND setup = ?",
                      {qulonglong{game.savedMoves}, toSql(*game.id), toSql(toJson(game.match.setup()))})
               .toBool();
}

GameId GameStore::writeSummary(std::optional<GameId> id, const Match& match)
{
    const QString statement = R"(
        INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET
            guide = excluded.guide, hints = excluded.hints, ranked = excluded.ranked,
            finished = excluded.finished, move_count = excluded.move_count, score0 = excluded.score0,
            score1 = excluded.score1, winner = excluded.winner, time = excluded.time
        RETURNING id)";
    const std::array<int, 2> scores =
        match.setup().bestOf > 1 ? framesWon(match.moves()) : match.state().scores;
    const std::optional<int> winner = match.winner();
    const QVariant written = m_database.value(
        statement,
        {id ? toSql(*id) : QVariant(), toSql(toJson(match.setup())), nameOf(match.aids().guide),
         match.aids().hints, match.isRanked(), match.isOver(), qulonglong{match.moves().size()}, scores[0],
         scores[1], winner ? QVariant(*winner) : QVariant(), QDateTime::currentMSecsSinceEpoch()});
    return GameId{written.toLongLong()};
}

SavedGame GameStore::load(GameId id)
{
    QSqlQuery game = m_database.run("SELECT setup, guide, hints FROM games WHERE id = ?", {toSql(id)});
    if (!game.next()) {
        throw DataError(tr("that game is no longer stored"));
    }
    const MatchSetup setup = readSetup(parsed(game.value(0)));
    const Aids aids{guideFrom(game.value(1)), game.value(2).toBool()};
    const std::vector<Field> moves =
        m_database.rows("SELECT CAST(move AS BLOB) FROM moves WHERE game = ? ORDER BY number", {toSql(id)},
                        [](const QSqlQuery& row) { return parsed(row.value(0)); });
    return {readMatch(setup, aids, moves), id, moves.size()};
}

void GameStore::discard(GameId id)
{
    m_database.run("DELETE FROM games WHERE id = ? AND NOT finished", {toSql(id)});
}

std::vector<GameSummary> GameStore::unfinished()
{
    return summaries("WHERE finished = 0 ORDER BY time DESC, id DESC", {});
}

std::vector<GameSummary> GameStore::finished(int most, std::optional<qint64> player)
{
    if (player) {
        return summaries("WHERE id IN (SELECT game FROM results WHERE player = ? ORDER BY game DESC LIMIT ?) "
                         "ORDER BY time DESC, id DESC",
                         {*player, most});
    }
    return summaries("WHERE finished = 1 ORDER BY time DESC, id DESC LIMIT ?", {most});
}

std::vector<GameSummary> GameStore::summaries(const QString& selection, const QVariantList& values)
{
    return m_database.rows(
        "SELECT id, setup, score0, score1, winner, guide, ranked, time FROM games " + selection, values,
        [](const QSqlQuery& row) {
            return GameSummary{GameId{row.value(0).toLongLong()},
                               readSetup(parsed(row.value(1))),
                               {row.value(2).toInt(), row.value(3).toInt()},
                               row.isNull(4) ? std::nullopt : std::optional(row.value(4).toBool() ? 1 : 0),
                               guideFrom(row.value(5)),
                               row.value(6).toBool(),
                               QDateTime::fromMSecsSinceEpoch(row.value(7).toLongLong())};
        });
}

} // namespace snooker
