#include "core/store/hero_board.h"

#include "core/store/match_record.h"
#include "core/store/profile_store.h"
#include "core/store/seal.h"

namespace snooker {
namespace {

using Rated = std::variant<ProfileId, Level>;

/// One person's side of a ranked game.
struct Result {
    MatchId game{};
    ProfileId person = ProfileId::None;
    std::optional<Rated> opponent; ///< Nobody in solo.
    bool even = true;              ///< Neither had more of a head start.
    bool won = false;
    std::optional<GuideLevel> guide;
    qint64 time = 0;
};

/// Elo ratings, as they stand after the games so far.
class RatingList {
public:
    /// At first, and after each game that was rated.
    std::vector<double>& historyOf(Rated player)
    {
        constexpr double perLevel = 250;
        const auto* level = std::get_if<Level>(&player);
        const double first =
            Ratings::initial +
            (level ? perLevel * (static_cast<int>(*level) - static_cast<int>(Level::Club)) : 0);
        return m_histories.try_emplace(player, 1, first).first->second;
    }

    /// Takes results in order of time.
    void rateAll(std::span<const Result> results)
    {
        for (auto first = results.begin(); first != results.end();) {
            const auto next = std::find_if(first, results.end(),
                                           [&](const Result& result) { return result.game != first->game; });
            rate({first, next});
            first = next;
        }
    }

private:
    /// Takes the results of one game. A winner who had help has none, and gains nothing.
    void rate(std::span<const Result> sides)
    {
        const Result& side = sides.front();
        // A head start says nothing of how the two compare.
        if (!side.opponent || !side.even) {
            return;
        }
        std::vector<double>& winner = historyOf(side.won ? side.person : *side.opponent);
        std::vector<double>& loser = historyOf(side.won ? *side.opponent : side.person);
        const Ratings after = Ratings{winner.back(), loser.back()}.afterMatch();
        if (std::holds_alternative<Level>(*side.opponent) || std::ranges::any_of(sides, &Result::won)) {
            winner.push_back(after.winner);
        }
        loser.push_back(after.loser);
    }

    std::map<Rated, std::vector<double>> m_histories;
};

/// In order of time, without the games that a merger has left someone playing against themselves.
std::vector<Result> readResults(Database& database, const People& people, const Discipline& discipline)
{
    enum Column { Game, Player, Opponent, OpponentLevel, Even, Won, Guide, Time };
    const auto personIn = [&](const QVariant& id) {
        const Profile* profile = people.find(idOf<ProfileId>(id));
        return profile ? profile->id : idOf<ProfileId>(id);
    };
    std::vector<Result> results;
    database.run("SELECT game, player, opponent, opponent_level, even, won, guide, time FROM results "
                 "WHERE discipline IS ?",
                 {toSql(discipline)}, [&](const QSqlQuery& row) {
                     Result result{.game = idOf<MatchId>(row.value(Game)),
                                   .person = personIn(row.value(Player)),
                                   .opponent = fromName<Level>(row.value(OpponentLevel).toString()),
                                   .even = row.value(Even).toBool(),
                                   .won = row.value(Won).toBool(),
                                   .guide = fromName<GuideLevel>(row.value(Guide).toString()),
                                   .time = row.value(Time).toLongLong()};
                     if (!row.isNull(Opponent)) {
                         result.opponent = personIn(row.value(Opponent));
                     }
                     if (result.opponent != Rated(result.person)) {
                         results.push_back(result);
                     }
                 });
    std::ranges::sort(results, {}, [](const Result& result) { return std::pair(result.time, result.game); });
    return results;
}

void count(Standing& standing, const Result& result)
{
    standing.lastPlayed = QDateTime::fromMSecsSinceEpoch(result.time, Qt::UTC);
    if (result.opponent) {
        standing.matches.count(result.won);
    }
    if (const Level* level =
            result.opponent && result.even ? std::get_if<Level>(&*result.opponent) : nullptr) {
        standing.againstLevel[static_cast<std::size_t>(*level)].count(result.won);
    }
}

Hero heroOf(const Profile& profile)
{
    return {profile.id, profile.name, profile.picture};
}

/// Without opponents who have been removed.
std::vector<Rivalry> rivalriesOf(const std::map<Rated, Tally>& byOpponent, const People& people)
{
    std::vector<Rivalry> rivalries;
    for (const auto& [opponent, matches] : byOpponent) {
        if (const auto* level = std::get_if<Level>(&opponent)) {
            rivalries.push_back({*level, matches});
        } else if (const Profile* person = people.find(std::get<ProfileId>(opponent))) {
            rivalries.push_back({heroOf(*person), matches});
        }
    }
    std::ranges::stable_sort(rivalries, std::greater(),
                             [](const Rivalry& rivalry) { return rivalry.matches.tried; });
    return rivalries;
}

} // namespace

void HeroBoard::enterScore(ScoreId id, const Board& board, ProfileId person, int points)
{
    m_database.transaction([&] {
        m_database.put("scores", sealed({{"id", toSql(id)},
                                         {"board", board.key},
                                         {"player", toSql(person)},
                                         {"score", points},
                                         {"time", QDateTime::currentMSecsSinceEpoch()}}));
    });
}

std::vector<Score> HeroBoard::top(const Board& board, int most, std::optional<GuideLevel> guide)
{
    std::vector<Score> best =
        scores("WHERE board = ? AND guide IS coalesce(?, guide) ORDER BY score DESC, id LIMIT ?",
               {board.key, guide ? QVariant(nameOf(*guide)) : QVariant(), most});
    for (int rank = 1; Score& score : best) {
        score.rank = rank++;
    }
    return best;
}

std::vector<Score> HeroBoard::scoresOf(MatchId game)
{
    return ranked(scores("WHERE game = ? ORDER BY score DESC, id", {toSql(game)}));
}

std::vector<Score> HeroBoard::scoresOf(ScoreId id)
{
    return ranked(scores("WHERE id = ? AND game IS NULL", {toSql(id)}));
}

std::vector<Standing> HeroBoard::standings(std::optional<GuideLevel> guide, const Discipline& discipline)
{
    const People people = ProfileStore(m_database).all();
    const std::vector<Result> results = readResults(m_database, people, discipline);
    RatingList ratings;
    ratings.rateAll(results);

    std::map<ProfileId, Standing> byPerson;
    std::map<ProfileId, std::map<Rated, Tally>> meetings;
    for (const Result& result : results) {
        if (!guide || result.guide == guide) {
            count(byPerson[result.person], result);
            if (result.opponent) {
                meetings[result.person][*result.opponent].count(result.won);
            }
        }
    }
    std::vector<Standing> standings;
    for (auto& [id, standing] : byPerson) {
        if (const Profile* profile = people.find(id)) {
            standing.hero = heroOf(*profile);
            standing.ratings = ratings.historyOf(id);
            standing.rating = standing.ratings.back();
            standing.rivals = rivalriesOf(meetings[id], people);
            standing.lastPlayed = standing.lastPlayed.toLocalTime();
            standings.push_back(std::move(standing));
        }
    }
    std::ranges::stable_sort(standings, std::greater(), &Standing::rating);
    return standings;
}

std::vector<RatingChange> HeroBoard::ratingChanges(MatchId game, const Discipline& discipline)
{
    const People people = ProfileStore(m_database).all();
    const std::vector<Result> results = readResults(m_database, people, discipline);
    const auto first = std::ranges::find(results, game, &Result::game);
    const std::span sides(first, std::ranges::count(first, results.end(), game, &Result::game));
    RatingList before;
    before.rateAll({results.begin(), first});
    RatingList after = before;
    after.rateAll(sides);

    std::vector<RatingChange> changes;
    for (const Result& side : sides) {
        const std::vector<double>& earlier = before.historyOf(side.person);
        const double now = after.historyOf(side.person).back();
        if (const Profile* profile = people.find(side.person); profile && now != earlier.back()) {
            changes.insert(side.won ? changes.begin() : changes.end(),
                           {heroOf(*profile), earlier.back(), now,
                            earlier.size() > 1 && now > std::ranges::max(earlier)});
        }
    }
    return changes;
}

std::optional<Board> HeroBoard::latest()
{
    std::map<qint64, Board> byTime;
    for (const Row& row :
         m_database.select("SELECT * FROM games WHERE finished = 1 ORDER BY time DESC LIMIT 1")) {
        const MatchSummary game = MatchSummary::read(m_database, row);
        byTime[row["time"].toLongLong()] = game.ranked ? Board::mainFor(game.setup) : Board::matches();
    }
    for (const Row& row :
         m_database.select("SELECT board, time FROM scores WHERE game IS NULL ORDER BY id DESC LIMIT 1")) {
        byTime[row["time"].toLongLong()] = {row["board"].toString()};
    }
    return byTime.empty() ? std::nullopt : std::optional(byTime.rbegin()->second);
}

Statistics HeroBoard::career(ProfileId person, const Discipline& discipline)
{
    const QString statement = R"(
        SELECT max(highest_break) AS highest_break, sum(fifties) AS fifties, sum(centuries) AS centuries,
               sum(pots_made) AS pots_made, sum(pots_tried) AS pots_tried,
               sum(long_pots_made) AS long_pots_made, sum(long_pots_tried) AS long_pots_tried,
               sum(safeties_made) AS safeties_made, sum(safeties_tried) AS safeties_tried, sum(fouls) AS fouls
        FROM results
        WHERE NOT helped AND player IN (SELECT player FROM people WHERE profile = ?) AND discipline IS ?)";
    const Row totals = m_database.select(statement, {toSql(person), toSql(discipline)}).front();
    const auto tally = [&](const QString& what) {
        return Tally{totals[what + "_made"].toInt(), totals[what + "_tried"].toInt()};
    };
    return {.highestBreak = totals["highest_break"].toInt(),
            .fifties = totals["fifties"].toInt(),
            .centuries = totals["centuries"].toInt(),
            .pots = tally("pots"),
            .longPots = tally("long_pots"),
            .safeties = tally("safeties"),
            .fouls = totals["fouls"].toInt()};
}

void HeroBoard::clear()
{
    m_database.transaction([&] {
        deleteMatches(m_database, "finished");
        deleteLooseScores(m_database, "true");
    });
}

void HeroBoard::enterDrill(const QString& drill, ProfileId person, int points)
{
    m_database.transaction([&] {
        const QVariant best = m_database.value("SELECT score FROM drill_bests WHERE drill = ? AND player = ?",
                                               {drill, toSql(person)});
        if (best.isNull() || best.toInt() < points) {
            m_database.put("drill_bests",
                           sealed({{"drill", drill}, {"player", toSql(person)}, {"score", points}}));
        }
    });
}

QHash<QString, int> HeroBoard::drillBests(ProfileId person)
{
    QHash<QString, int> bests;
    for (const Row& row : m_database.select("SELECT drill, max(score) AS best FROM drill_bests "
                                            "JOIN people USING (player) WHERE profile = ? GROUP BY drill",
                                            {toSql(person)})) {
        bests.insert(row["drill"].toString(), row["best"].toInt());
    }
    return bests;
}

std::vector<Score> HeroBoard::scores(const QString& selection, const QVariantList& values)
{
    std::vector<Score> scores;
    // A cross join keeps the scores outermost, so that their index gives the order.
    for (const Row& row :
         m_database.select("SELECT * FROM scores CROSS JOIN people USING (player) " + selection, values)) {
        scores.push_back(
            {.id = idOf<ScoreId>(row["id"]),
             .board = {row["board"].toString()},
             .hero = {idOf<ProfileId>(row["profile"]), row["name"].toString(),
                      fromName<Picture>(row["picture"].toString()).value_or(Picture::Fox)},
             .points = row["score"].toInt(),
             .guide = fromName<GuideLevel>(row["guide"].toString()),
             .game = row.contains("game") ? std::optional(idOf<MatchId>(row["game"])) : std::nullopt,
             .time = QDateTime::fromMSecsSinceEpoch(row["time"].toLongLong())});
    }
    return scores;
}

std::vector<Score> HeroBoard::ranked(std::vector<Score> scores)
{
    const QString statement = R"(
        SELECT count(*) AS anyones, total(profile = ?) AS own FROM scores CROSS JOIN people USING (player)
        WHERE board = ? AND score >= ? AND (score > ? OR id <= ?))";
    for (Score& score : scores) {
        const Row asGood = m_database
                               .select(statement, {toSql(score.hero.id), score.board.key, score.points,
                                                   score.points, toSql(score.id)})
                               .front();
        score.rank = asGood["anyones"].toInt();
        score.personalBest = asGood["own"].toInt() == 1;
    }
    return scores;
}

} // namespace snooker
