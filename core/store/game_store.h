#pragma once

#include "core/store/game_record.h"

namespace snooker {

/// A match, and what it is stored as.
struct SavedGame {
    Match match;
    GameId origin{freshId()}; ///< The same in every copy of the program that continues the game.

    /// Until then it is not worth storing.
    bool hasBegun() const { return match.moves().size() > 1; }
};

/// The latest states of games whose saves are waiting for the disk.
using UnsavedGames = std::vector<std::shared_ptr<const SavedGame>>;

/// Every game, finished or not, with all its moves. People are given by the names that they have now.
class GameStore {
    Q_DECLARE_TR_FUNCTIONS(GameStore)

public:
    /// A game is loaded as far as it has been played, and is not listed as unfinished once it is over, even
    /// if that is still unsaved.
    explicit GameStore(Database& database, UnsavedGames unsaved = {})
        : m_database(database), m_unsaved(std::move(unsaved))
    {
    }

    /// Stores a game as it stood at a time: its new moves, the help seen, and with the last move the result.
    /// If another copy of the program has played on differently, or has discarded it, this goes on as a copy,
    /// which is not ranked.
    void save(SavedGame game, const QDateTime& time = QDateTime::currentDateTime());
    /// Throws DataError if the game has gone.
    SavedGame load(GameId id);
    /// How a game stands in the store; nothing until it has been saved as far as it goes.
    std::optional<GameSummary> find(const SavedGame& game);

    /// Whether giving up an unfinished game has to be a resignation, because its result would count.
    static bool needsResigning(const GameSummary& game);
    /// Deletes an unfinished game, unless it needs resigning.
    void discard(GameId id);
    void resign(GameId id, int seat);

    /// The latest first.
    std::vector<GameSummary> unfinished();
    /// The latest first, of everyone or of one person.
    std::vector<GameSummary> finished(int most, std::optional<ProfileId> person = {});

private:
    std::vector<GameSummary> summaries(const QString& selection, const QVariantList& values = {});

    /// Null unless play has gone on beyond a stored game.
    const SavedGame* unsavedAfter(const GameRecord& record) const;

    Database& m_database;
    UnsavedGames m_unsaved;
};

} // namespace snooker
