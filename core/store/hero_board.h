#pragma once

#include "core/match/statistics.h"
#include "core/store/board.h"
#include "core/store/ids.h"
#include "core/store/profile.h"

#include <QDateTime>

#include <variant>

namespace snooker {

/// Someone on the hero board.
struct Hero {
    ProfileId id = ProfileId::None;
    QString name;
    Picture picture = Picture::Fox;
};

struct Score {
    ScoreId id{};
    Board board;
    int rank = 0; ///< From 1. Of equal scores, the earlier ranks higher.
    Hero hero;
    int points = 0;
    bool personalBest = false; ///< Known only for scores that are asked for by game or id.
    std::optional<GuideLevel> guide;
    std::optional<MatchId> game;
    QDateTime time;
};

/// A person's matches against one opponent.
struct Rivalry {
    std::variant<Hero, Level> opponent;
    Tally matches; ///< Won, of those played.
};

/// A person's ranked matches.
struct Standing {
    Hero hero;
    double rating = Ratings::initial;
    std::vector<double> ratings; ///< At first, and after each match that was rated.
    Tally matches;               ///< Won, of those played.
    std::vector<Rivalry> rivals; ///< The most often met first.
    std::array<Tally, namesOf<Level>.size()> againstLevel;
    QDateTime lastPlayed;
};

/// What one match did to a person's rating.
struct RatingChange {
    Hero hero;
    double before = 0;
    double after = 0;
    bool isPeak = false; ///< It is higher than ever, and this was not the first rated match.
};

/// The rankings. They hold people only, and only results that are ranked.
class HeroBoard {
public:
    explicit HeroBoard(Database& database) : m_database(database) {}

    /// Enters a score from a game that keeps no moves.
    void enterScore(ScoreId id, const Board& board, ProfileId person, int points);

    /// The best scores, optionally only those made with one guide.
    std::vector<Score> top(const Board& board, int most, std::optional<GuideLevel> guide = {});
    /// The scores that a game entered, or the one with an id, each with its rank now. The highest is first.
    std::vector<Score> scoresOf(MatchId game);
    std::vector<Score> scoresOf(ScoreId id);
    /// The highest rated first. Ratings are worked out from each of a discipline's results in turn, whatever
    /// the guide.
    std::vector<Standing> standings(std::optional<GuideLevel> guide = {}, const Discipline& discipline = {});
    /// For each person whose rating a game moved, the winner first.
    std::vector<RatingChange> ratingChanges(MatchId game, const Discipline& discipline = {});
    /// The list on which the latest result counts, or that of the matches if it is not ranked; nothing if
    /// there is no result.
    std::optional<Board> latest();
    /// Over the ranked games that were played without help.
    Statistics career(ProfileId person, const Discipline& discipline = {});

    /// Deletes every finished game and score. Profiles, unfinished games and drill bests stay.
    void clear();

    /// Keeps a score if it is the person's best in a drill.
    void enterDrill(const QString& drill, ProfileId person, int points);
    QHash<QString, int> drillBests(ProfileId person);

private:
    std::vector<Score> scores(const QString& selection, const QVariantList& values);
    std::vector<Score> ranked(std::vector<Score> scores);

    Database& m_database;
};

} // namespace snooker
