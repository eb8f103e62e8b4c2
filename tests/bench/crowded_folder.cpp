#include "tests/bench/crowded_folder.h"

#include "core/store/game_store.h"
#include "tests/support/players.h"

#include <QTemporaryDir>

namespace snooker::test {

QString crowdedFolder()
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath("games.sqlite");
    if (QFile::exists(path)) {
        return folder.path();
    }

    // One solo game is repeated, with other players and scores.
    Database database(path);
    SavedGame game{playedOut(setupFor(RuleSet::Solo))};
    GameStore(database).save(game);
    const auto fill = [&](int count, const QString& statement) {
        database.run("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) " +
                         statement,
                     {count});
    };
    constexpr int results = 100'000;
    fill(200, "INSERT INTO players SELECT i, 'Player ' || i, '', 1400 + i FROM n");
    fill(results, "INSERT INTO games "
                  "SELECT i, setup, guide, 0, 1, 1, 0, 0, 0, NULL, time + i FROM n, games WHERE id = 1");
    fill(results, "INSERT INTO results "
                  "SELECT i, 1 + i % 200, 1, 'ghost', '', i % 2, 9, 0, 0, 1, 2, 1, 2, 1, 2, 3 FROM n");
    fill(results,
         "INSERT INTO scores "
         "SELECT NULL, iif(i % 2, 'solo/club', 'breaks'), 1 + i % 200, i % 97, 'ghost', i, i FROM n");
    return folder.path();
}

} // namespace snooker::test
