#include "core/store/hero_board.h"

namespace snooker {
namespace {

/// Never null, which SQL would not find equal to itself.
QString levelOf(const Player& player)
{
    return player.computer ? nameOf(player.computer->level) : QLatin1StringView("");
}

double firstRating(const Player& player)
{
    constexpr double perLevel = 250;
    const int aboveClub =
        player.computer ? static_cast<int>(player.computer->level) - static_cast<int>(Level::Club) : 0;
    return Ratings::initial + perLevel * aboveClub;
}

QVariant toSql(std::optional<GuideLevel> guide)
{
    return guide ? QVariant(nameOf(*guide)) : QVariant();
}

Player person(const QString& name)
{
    return {.name = name.trimmed().toStdString()};
}

} // namespace

void HeroBoard::enterMatch(GameId game, const Match& match)
{
    const MatchSetup& setup = match.setup();
    const QVariant gameId = static_cast<qint64>(game);
    const QVariant guide = toSql(match.aids().guide);
    const std::optional<int> winner = match.winner();
    const std::vector<Frame> frames = match.frames();

    for (const int seat : setup.seatsOfPeople()) {
        const qint64 player = idOf(setup.players[seat]);
        // A head start says nothing of how the two compare, so the result moves no rating and beats no level.
        const QString level = levelOf(setup.isEven() ? setup.players[opponentOf(seat)] : Player{});
        const auto [highestBreak, fifties, centuries, pots, longPots, safeties, fouls] =
            statisticsOf(match.moves(), seat);
        m_database.run(
            "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {gameId, player, match.isRanked(), guide, level, winner ? QVariant(winner == seat) : QVariant(),
             highestBreak, fifties, centuries, pots.made, pots.tried, longPots.made, longPots.tried,
             safeties.made, safeties.tried, fouls});
        if (!match.isRanked()) {
            continue;
        }
        if (setup.isSolo()) {
            insertScore(Board::solo(setup.table), player, match.state().scores[seat], guide, gameId);
        }
        for (const Frame frame : frames) {
            if (const int best = statisticsOf(frame, seat).highestBreak; best > 0) {
                insertScore(Board::breaks(), player, best, guide, gameId);
            }
        }
    }
    if (winner && match.isRanked() && setup.isEven()) {
        rate(idOf(setup.players[*winner]), idOf(setup.players[opponentOf(*winner)]));
    }
}

Score HeroBoard::enterScore(const Board& board, const QString& name, int points)
{
    Score score;
    m_database.transaction([&] {
        const ScoreId id = insertScore(board, idOf(person(name)), points, {}, {});
        score = ranked(scores("WHERE scores.id = ?", {static_cast<qint64>(id)})).front();
    });
    return score;
}

std::vector<Score> HeroBoard::top(const Board& board, int most, std::optional<GuideLevel> guide)
{
    std::vector<Score> best =
        scores("WHERE board = ? AND guide IS coalesce(?, guide) ORDER BY score DESC, scores.id LIMIT ?",
               {board.key, toSql(guide), most});
    for (int rank = 1; Score & score : best) {
        score.rank = rank++;
    }
    return best;
}

std::vector<Score> HeroBoard::scoresOf(GameId game)
{
    return ranked(scores("WHERE game = ? ORDER BY score DESC, scores.id", {static_cast<qint64>(game)}));
}

std::vector<Standing> HeroBoard::standings(std::optional<GuideLevel> guide)
{
    // One row for each player and kind of opponent.
    const QString statement = R"(
        SELECT player, name, rating, opponent_level, won, played, time
        FROM (SELECT player, opponent_level, total(won) AS won, count(won) AS played, max(game) AS game
              FROM results WHERE ranked = 1 AND guide = coalesce(?, guide) GROUP BY player, opponent_level)
        JOIN players ON players.id = player
        JOIN games ON games.id = game
        ORDER BY rating DESC, player)";
    QSqlQuery row = m_database.run(statement, {toSql(guide)});
    std::vector<Standing> standings;
    while (row.next()) {
        if (standings.empty() || standings.back().player != row.value(0).toLongLong()) {
            standings.push_back(
                {row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toDouble()});
        }
        Standing& standing = standings.back();
        const Tally tally{row.value(4).toInt(), row.value(5).toInt()};
        standing.matches = {standing.matches.made + tally.made, standing.matches.tried + tally.tried};
        if (const std::optional<Level> level = fromName<Level>(row.value(3).toString())) {
            standing.againstLevel[static_cast<std::size_t>(*level)] = tally;
        }
        standing.lastPlayed =
            std::max(standing.lastPlayed, QDateTime::fromMSecsSinceEpoch(row.value(6).toLongLong()));
    }
    return standings;
}

Statistics HeroBoard::career(qint64 player)
{
    const QString statement = R"(
        SELECT max(highest_break), sum(fifties), sum(centuries), sum(pots_made), sum(pots_tried),
               sum(long_pots_made), sum(long_pots_tried), sum(safeties_made), sum(safeties_tried), sum(fouls)
        FROM results WHERE ranked = 1 AND player = ?)";
    QSqlQuery totals = m_database.run(statement, {player});
    totals.next();
    const auto at = [&](int column) { return totals.value(column).toInt(); };
    return {at(0), at(1), at(2), {at(3), at(4)}, {at(5), at(6)}, {at(7), at(8)}, at(9)};
}

void HeroBoard::clear()
{
    m_database.transaction([&] {
        m_database.run("DELETE FROM scores");
        m_database.run("DELETE FROM games WHERE finished");
        m_database.run("DELETE FROM players WHERE id NOT IN (SELECT player FROM drill_bests)");
        m_database.run("UPDATE players SET rating = ?", {Ratings::initial});
    });
}

void HeroBoard::enterDrill(const QString& drill, const QString& name, int points)
{
    m_database.transaction([&] {
        m_database.run("INSERT INTO drill_bests VALUES (?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
                       {drill, idOf(person(name)), points});
    });
}

QHash<QString, int> HeroBoard::drillBests(const QString& name)
{
    const auto bests = m_database.rows(
        "SELECT drill, score FROM drill_bests JOIN players ON players.id = player WHERE name = ?",
        {name.trimmed()},
        [](const QSqlQuery& row) { return std::pair(row.value(0).toString(), row.value(1).toInt()); });
    return {bests.begin(), bests.end()};
}

qint64 HeroBoard::idOf(const Player& player)
{
    return m_database
        .value("INSERT INTO players VALUES (NULL, coalesce(?, ''), ?, ?) "
               "ON CONFLICT DO UPDATE SET name = name RETURNING id",
               {QString::fromStdString(player.name), levelOf(player), firstRating(player)})
        .toLongLong();
}

ScoreId HeroBoard::insertScore(const Board& board, qint64 player, int points, const QVariant& guide,
                               const QVariant& game)
{
    return ScoreId{m_database
                       .run("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                            {board.key, player, points, guide, game, QDateTime::currentMSecsSinceEpoch()})
                       .lastInsertId()
                       .toLongLong()};
}

void HeroBoard::rate(qint64 winner, qint64 loser)
{
    const auto ratingOf = [&](qint64 player) {
        return m_database.value("SELECT rating FROM players WHERE id = ?", {player}).toDouble();
    };
    const Ratings after = Ratings{ratingOf(winner), ratingOf(loser)}.afterMatch();
    m_database.run("UPDATE players SET rating = iif(id = ?, ?, ?) WHERE id IN (?, ?)",
                   {winner, after.winner, after.loser, winner, loser});
}

std::vector<Score> HeroBoard::scores(const QString& selection, const QVariantList& values)
{
    return m_database.rows(
        "SELECT scores.id, board, name, score, guide, game, time FROM scores "
        "JOIN players ON players.id = player " +
            selection,
        values, [](const QSqlQuery& row) {
            return Score{.id = ScoreId{row.value(0).toLongLong()},
                         .board = {row.value(1).toString()},
                         .name = row.value(2).toString(),
                         .points = row.value(3).toInt(),
                         .guide = fromName<GuideLevel>(row.value(4).toString()),
                         .game =
                             row.isNull(5) ? std::nullopt : std::optional(GameId{row.value(5).toLongLong()}),
                         .time = QDateTime::fromMSecsSinceEpoch(row.value(6).toLongLong())};
        });
}

std::vector<Score> HeroBoard::ranked(std::vector<Score> scores)
{
    for (Score& score : scores) {
        score.rank =
            m_database
                .value(
                    "SELECT count(*) FROM scores WHERE board = ? AND score >= ? AND (score > ? OR id <= ?)",
                    {score.board.key, score.points, score.points, static_cast<qint64>(score.id)})
                .toInt();
    }
    return scores;
}

} // namespace snooker
