#include "core/store/match_record.h"

#include "core/formats/match_json.h"
#include "core/match/statistics.h"
#include "core/store/board.h"
#include "core/store/seal.h"

namespace snooker {
namespace {

QString toText(const QJsonObject& object)
{
    return QString::fromUtf8(compactJson(object));
}

Field parsed(const QVariant& json)
{
    return Field::parse(json.toString().toUtf8());
}

Row packMoves(const Match& match, std::size_t first, std::size_t end)
{
    QJsonArray moves;
    for (const Move& move : std::span(match.moves()).subspan(first, end - first)) {
        moves.append(toJson(move, match.setup().game()));
    }
    return {{"first", qulonglong{first}}, {"data", qCompress(compactJson({{"moves", moves}}))}};
}

std::vector<Field> unpackMoves(const Row& run)
{
    return Field::parse(qUncompress(run["data"].toByteArray()))["moves"].items(INT_MAX);
}

std::size_t firstOf(const Row& run)
{
    return run["first"].toUInt();
}

/// A move holds the whole table after it, so two games that share one have not parted.
bool isSame(const Move& a, const Move& b)
{
    return a.kind == b.kind && a.player == b.player && a.play == b.play &&
           a.ruling.next.balls == b.ruling.next.balls && a.ruling.next.scores == b.ruling.next.scores;
}

QVariant profileIn(const MatchSetup& setup, int seat)
{
    return seat < setup.playerCount() && !setup.players[seat].computer ? toSql(setup.players[seat].profile)
                                                                       : QVariant();
}

} // namespace

MatchSummary MatchSummary::fromRow(const Row& row)
{
    return fromRow(row, readSetup(parsed(row["setup"])), readAids(parsed(row["aids"])["seats"]));
}

MatchSummary MatchSummary::fromRow(const Row& row, const MatchSetup& setup, const AidsBySeat& aids)
{
    return {.id = idOf<MatchId>(row["id"]),
            .setup = setup,
            .aids = aids,
            .scores = {row["score0"].toInt(), row["score1"].toInt()},
            .winner = row["winner"].isNull() ? std::nullopt : std::optional(row["winner"].toBool() ? 1 : 0),
            .moves = row["move_count"].toInt(),
            .finished = row["finished"].toBool(),
            .resigned = row["resigned"].toBool(),
            .ranked = row["ranked"].toBool(),
            .isCopy = row["id"] != row["origin"],
            .time = QDateTime::fromMSecsSinceEpoch(row["time"].toLongLong())};
}

MatchSummary MatchSummary::read(const Database& database, const Row& row)
{
    try {
        return fromRow(row);
    } catch (const DataError& error) {
        database.failAsDamaged(error.message());
    }
}

MatchRecord::MatchRecord(MatchId id, MatchId origin, const MatchSetup& setup)
    : m_game{{"id", toSql(id)},
             {"origin", toSql(origin)},
             {"setup", toText(toJson(setup))},
             {"player0", profileIn(setup, 0)},
             {"player1", profileIn(setup, 1)}}
{
}

std::optional<MatchRecord> MatchRecord::read(Database& database, MatchId id)
{
    return read(database, id, [&](const QString& table, const QString& condition) {
        return database.select(QString("SELECT * FROM %1 WHERE %2").arg(table, condition));
    });
}

std::optional<MatchRecord> MatchRecord::read(const Database& database, MatchId id, const RowSource& source)
{
    const std::vector<Row> games = source("games", "id = " + toSql(id).toString());
    if (games.empty()) {
        return std::nullopt;
    }
    const auto rowsOf = [&](const QString& table, const QString& order) {
        std::vector<Row> rows = source(table, "game = " + toSql(id).toString());
        for (Row& row : rows) {
            row.remove("game");
        }
        std::ranges::sort(rows, {}, [&](const Row& row) { return row[order].toLongLong(); });
        return rows;
    };
    MatchRecord record;
    record.m_game = games.front();
    record.m_moves = rowsOf("moves", "first");
    record.m_results = rowsOf("results", "seat");
    record.m_scores = rowsOf("scores", "id");
    checkSeal(database, record.m_game, record.seal());
    return record;
}

std::vector<MatchRecord> MatchRecord::readAllFrom(Database& database, MatchId origin)
{
    std::vector<MatchRecord> records;
    for (const Row& row : database.select("SELECT id FROM games WHERE origin = ? ORDER BY id != origin, id",
                                          {toSql(origin)})) {
        if (std::optional<MatchRecord> record = read(database, idOf<MatchId>(row["id"]))) {
            records.push_back(*std::move(record));
        }
    }
    return records;
}

void MatchRecord::write(Database& database, const MatchRecord* stored) const
{
    const auto putAll = [&](const QString& table, std::span<const Row> rows) {
        for (Row row : rows) {
            row["game"] = toSql(id());
            database.put(table, row);
        }
    };
    Row game = m_game;
    game["seal"] = seal();
    database.put("games", game);

    const auto fresh = stored ? std::ranges::mismatch(m_moves, stored->m_moves).in1 : m_moves.begin();
    database.run("DELETE FROM moves WHERE game = ? AND first >= ?",
                 {toSql(id()), qulonglong{fresh == m_moves.end() ? moveCount() : firstOf(*fresh)}});
    putAll("moves", {fresh, m_moves.end()});
    database.run("DELETE FROM results WHERE game = ?", {toSql(id())});
    putAll("results", m_results);
    database.run("DELETE FROM scores WHERE game = ?", {toSql(id())});
    putAll("scores", m_scores);
}

Match MatchRecord::match() const
{
    std::vector<Field> moves;
    for (const Row& run : m_moves) {
        moves.append_range(unpackMoves(run));
    }
    const MatchSummary game = summary();
    return readMatch(game.setup, game.aids, moves);
}

Move MatchRecord::moveAt(std::size_t index) const
{
    const Row& run = *std::prev(std::ranges::upper_bound(m_moves, index, {}, firstOf));
    return readMove(unpackMoves(run).at(index - firstOf(run)), summary().setup);
}

bool MatchRecord::agreesWith(const Match& match) const
{
    const std::size_t last = std::min(moveCount(), match.moves().size()) - 1;
    return isSame(moveAt(last), match.moves()[last]);
}

bool MatchRecord::agreesWith(const MatchRecord& other) const
{
    const std::size_t last = std::min(moveCount(), other.moveCount()) - 1;
    return std::ranges::mismatch(m_moves, other.m_moves).in1 == m_moves.end() ||
           isSame(moveAt(last), other.moveAt(last));
}

void MatchRecord::extend(const Match& match, qint64 time)
{
    for (const Frame frame : match.frames()) {
        const auto start = static_cast<std::size_t>(frame.data() - match.moves().data());
        const std::size_t end = start + frame.size();
        if (end > moveCount()) {
            // A frame that is over is packed whole, because its moves have much in common.
            const std::size_t first = frame.back().ruling.end ? start : std::max(start, moveCount());
            std::erase_if(m_moves, [first](const Row& run) { return firstOf(run) >= first; });
            m_moves.push_back(packMoves(match, first, end));
        }
    }
    m_game["move_count"] = qulonglong{match.moves().size()};
    m_game["time"] = time;
    m_game["aids_seen"] = m_game.value("aids_seen", time);
    describe(match);
}

void MatchRecord::noteAids(const AidsBySeat& aids, qint64 seen)
{
    m_game["aids_seen"] = std::max(seen, aidsSeen());
    const bool offTheBoard = !m_game["ranked"].toBool() && m_game["finished"].toBool();
    Match helped = match();
    for (const int seat : {0, 1}) {
        helped.noteAids(seat, aids[seat]);
    }
    describe(helped);
    if (offTheBoard) {
        takeOffTheBoard();
    }
}

MatchRecord MatchRecord::withId(MatchId id) const
{
    MatchRecord line = *this;
    if (id != this->id()) {
        line.m_game["id"] = toSql(id);
        line.describe(match());
    }
    return line;
}

void MatchRecord::takeOffTheBoard()
{
    m_game["ranked"] = false;
    m_results.clear();
    m_scores.clear();
}

void MatchRecord::describe(const Match& match)
{
    const std::array<int, 2> scores =
        match.setup().bestOf > 1 ? framesWon(match.moves()) : match.state().scores;
    const std::optional<int> winner = match.winner();
    m_game.insert({{"aids", toText({{"seats", toJson(match.aids())}})},
                   {"finished", match.isOver()},
                   {"resigned", match.isOver() && match.lastMove().ruling.end->why == Ending::Conceded},
                   {"score0", scores[0]},
                   {"score1", scores[1]},
                   {"winner", winner ? QVariant(*winner) : QVariant()}});
    takeOffTheBoard();
    for (const int seat : match.setup().seatsOfPeople()) {
        if (id() == origin() && match.isRanked(seat)) {
            m_game["ranked"] = true;
            if (match.isOver()) {
                enterResult(match, seat);
            }
        }
    }
}

void MatchRecord::enterResult(const Match& match, int seat)
{
    const MatchSetup& setup = match.setup();
    const std::optional<Computer>& computer = setup.players[opponentOf(seat)].computer;
    const Discipline& discipline = setup.game().info().discipline;
    const Aids& aids = match.aids()[seat];
    const Statistics figures = statisticsOf(match.moves(), seat);
    const Tally safeties =
        setup.isForOne() ? Tally{} : figures.safeties; // There is nobody to play safe against.
    m_results.push_back({{"seat", seat},
                         {"player", profileIn(setup, seat)},
                         {"opponent", profileIn(setup, opponentOf(seat))},
                         {"opponent_level", computer ? QVariant(nameOf(computer->level)) : QVariant()},
                         {"even", setup.isEven()},
                         {"guide", nameOf(aids.guide)},
                         {"helped", !aids.allowRanking()},
                         {"won", match.winner() ? QVariant(match.winner() == seat) : QVariant()},
                         {"highest_break", figures.highestBreak},
                         {"fifties", figures.fifties},
                         {"centuries", figures.centuries},
                         {"pots_made", figures.pots.made},
                         {"pots_tried", figures.pots.tried},
                         {"long_pots_made", figures.longPots.made},
                         {"long_pots_tried", figures.longPots.tried},
                         {"safeties_made", safeties.made},
                         {"safeties_tried", safeties.tried},
                         {"fouls", figures.fouls},
                         {"time", time()},
                         {"discipline", toSql(discipline)}});
    if (!aids.allowRanking()) {
        return;
    }

    const auto enterScore = [&](const Board& board, int points) {
        constexpr qint64 mostInAGame = 128;
        // The same in every database that holds the game.
        const qint64 salt =
            idFrom(m_game["id"].toByteArray()) / mostInAGame * mostInAGame + std::ssize(m_scores);
        m_scores.push_back({{"id", idAt(time(), salt)},
                            {"board", board.key},
                            {"player", profileIn(setup, seat)},
                            {"score", points},
                            {"guide", nameOf(aids.guide)},
                            {"time", time()}});
    };
    if (setup.isForOne()) {
        enterScore(Board::runs(setup.game(), setup.table), match.state().scores[seat]);
    }
    for (const Frame frame : match.frames()) {
        if (const int best = statisticsOf(frame, seat).highestBreak; best > 0) {
            enterScore(Board::breaks(discipline), best);
        }
    }
}

qint64 MatchRecord::seal() const
{
    return sealOf({{&m_game, 1}, m_moves, m_results, m_scores});
}

void deleteMatches(Database& database, const QString& condition)
{
    const QString chosen = "(SELECT id FROM games WHERE " + condition + ')';
    database.run("INSERT OR IGNORE INTO deleted SELECT id FROM " + chosen);
    database.run("DELETE FROM results WHERE game IN " + chosen);
    database.run("DELETE FROM scores WHERE game IN " + chosen);
    database.run("DELETE FROM games WHERE " + condition);
}

void deleteLooseScores(Database& database, const QString& condition)
{
    database.run("INSERT OR IGNORE INTO deleted SELECT id FROM scores WHERE game IS NULL AND " + condition);
    database.run("DELETE FROM scores WHERE game IS NULL AND " + condition);
}

} // namespace snooker
