#pragma once

#include "core/match/statistics.h"
#include "core/store/game_store.h"

namespace snooker {

enum class ScoreId : qint64 {};

/// A list of high scores. Its key is stored, so it never changes.
struct Board {
    QString key;

    static Board solo(TablePreset table) { return {"solo/" + nameOf(table)}; }
    static Board breaks() { return {"breaks"}; }

    friend bool operator==(const Board&, const Board&) = default;
};

struct Score {
    ScoreId id{};
    Board board;
    int rank = 0; ///< From 1. Of equal scores, the earlier ranks higher.
    QString name;
    int points = 0;
    std::optional<GuideLevel> guide;
    std::optional<GameId> game;
    QDateTime time;
};

/// A person's ranked matches.
struct Standing {
    qint64 player = 0;
    QString name;
    double rating = Ratings::initial;
    Tally matches; ///< Won, of those played.
    std::array<Tally, namesOf<Level>.size()> againstLevel;
    QDateTime lastPlayed;
};

/// The rankings. They hold people only, and only games that are ranked.
class HeroBoard {
public:
    explicit HeroBoard(Database& database) : m_database(database) {}

    /// GameStore calls this inside the transaction that stores a game's last move.
    void enterMatch(GameId game, const Match& match);
    /// Enters a score from a game that keeps no moves.
    Score enterScore(const Board& board, const QString& name, int points);

    /// The best scores, optionally only those made with one guide.
    std::vector<Score> top(const Board& board, int most, std::optional<GuideLevel> guide = {});
    /// The scores that a game entered, each with its rank now.
    std::vector<Score> scoresOf(GameId game);
    /// The highest rated first.
    std::vector<Standing> standings(std::optional<GuideLevel> guide = {});
    Statistics career(qint64 player);

    /// Forgets every finished game, score and rating. Unfinished games and drill bests stay.
    void clear();

    /// Keeps a score if it is the player's best in a drill.
    void enterDrill(const QString& drill, const QString& name, int points);
    QHash<QString, int> drillBests(const QString& name);

private:
    qint64 idOf(const Player& player);
    ScoreId insertScore(const Board& board, qint64 player, int points, const QVariant& guide,
                        const QVariant& game);
    void rate(qint64 winner, qint64 loser);
    std::vector<Score> scores(const QString& selection, const QVariantList& values);
    std::vector<Score> ranked(std::vector<Score> scores);

    Database& m_database;
};

} // namespace snooker
