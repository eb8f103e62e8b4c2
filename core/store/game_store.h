#pragma once

#include "core/match/match.h"
#include "core/store/database.h"

namespace snooker {

enum class GameId : qint64 {};

/// A match, and how much of it the store holds.
struct SavedGame {
    Match match;
    std::optional<GameId> id = {}; ///< Nothing until it is first saved.
    std::size_t savedMoves = 0;
};

/// A line in a list of games.
struct GameSummary {
    GameId id{};
    MatchSetup setup;
    std::array<int, 2> scores{}; ///< Frames in a match of several, and otherwise points.
    std::optional<int> winner;
    GuideLevel guide = GuideLevel::Off;
    bool ranked = false;
    QDateTime time; ///< Of the last move.
};

/// Every game, finished or not, with all its moves.
class GameStore {
    Q_DECLARE_TR_FUNCTIONS(GameStore)

public:
    explicit GameStore(Database& database) : m_database(database) {}

    /// Writes the moves that are new, and with the last of them the result, in one transaction. After a
    /// failure it can be called again. If another copy of the program has played on in the same game, or
    /// has discarded it, this one goes on as a game of its own.
    void save(SavedGame& game);
    SavedGame load(GameId id);
    void discard(GameId id);

    /// The latest first.
    std::vector<GameSummary> unfinished();
    /// The latest first, of everyone or of one player.
    std::vector<GameSummary> finished(int most, std::optional<qint64> player = {});

private:
    bool isStoredAsLeft(const SavedGame& game);
    /// With no id, it adds a game.
    GameId writeSummary(std::optional<GameId> id, const Match& match);
    std::vector<GameSummary> summaries(const QString& selection, const QVariantList& values);

    Database& m_database;
};

} // namespace snooker
