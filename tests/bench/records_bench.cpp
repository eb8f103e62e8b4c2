#include "core/records/match_json.h"
#include "tests/support/players.h"
#include "ui/dialogs/hero_board_dialog.h"

#include <QTabWidget>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace snooker::test {
namespace {

/// All 35 frames, each played to its end or, if that would finish the match early, conceded at its end.
const Match& longMatch()
{
    static const Match match = [] {
        MatchSetup setup = setupFor(RuleSet::Official);
        setup.bestOf = MatchSetup::maxFrames;
        Match played(setup);
        std::mt19937_64 random(1);
        while (!played.winner()) {
            if (played.stage() == Match::Stage::Stroke && played.state().on == BallOn::Pink) {
                played.concedeFrame(static_cast<int>(played.frames().size() % 2));
            } else {
                makeRandomMove(played, random);
            }
        }
        return played;
    }();
    return match;
}

void openLongMatchFile(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeMatchFile(folder.filePath("long.snooker"), longMatch());
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(readMatchFile(folder.filePath("long.snooker")));
    }
    state.counters["moves"] = static_cast<double>(longMatch().moves().size());
}
BENCHMARK(openLongMatchFile)->Unit(benchmark::kMillisecond);

void openLongStoredMatch(benchmark::State& state)
{
    const QTemporaryDir folder;
    Database database(folder.filePath("games.sqlite"));
    SavedGame game{longMatch()};
    GameStore(database).save(game);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(GameStore(database).load(*game.id));
    }
}
BENCHMARK(openLongStoredMatch)->Unit(benchmark::kMillisecond);

void saveAMove(benchmark::State& state, bool late)
{
    const QTemporaryDir folder;
    Database database(folder.filePath("games.sqlite"));
    const std::vector<Move>& moves = longMatch().moves();
    SavedGame game{
        Match(longMatch().setup(), {}, {moves.begin(), late ? moves.end() - 1 : moves.begin() + 1})};
    GameStore(database).save(game);
    for ([[maybe_unused]] auto round : state) {
        game.match.rerack();
        GameStore(database).save(game);
    }
}
BENCHMARK_CAPTURE(saveAMove, firstFrame, false)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveAMove, lastFrame, true)->Iterations(100)->Unit(benchmark::kMillisecond);

/// One solo game, repeated with other scores for 200 players.
void fillWithResults(const QString& path, int count)
{
    Database database(path);
    SavedGame game{playedOut(setupFor(RuleSet::Solo))};
    GameStore(database).save(game);
    const QString series = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) ";
    database.transaction([&] {
        database.run(series + "INSERT INTO players SELECT i, 'Player ' || i, '', 1400 + i FROM n", {200});
        database.run(series + "INSERT INTO games SELECT i, setup, guide, 0, 1, 1, 0, 0, 0, NULL, time + i "
                              "FROM n, games WHERE id = 1",
                     {count});
        database.run(series + "INSERT INTO results SELECT i, 1 + i % 200, 1, 'ghost', '', i % 2, 9, 0, 0, 1, "
                              "2, 1, 2, 1, 2, 3 FROM n",
                     {count});
        database.run(series + "INSERT INTO scores SELECT NULL, iif(i % 2, 'solo/club', 'breaks'), 1 + i % "
                              "200, i % 97, 'ghost', i, i FROM n",
                     {count});
    });
}

void heroBoardOf100000(benchmark::State& state)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath("games.sqlite");
    if (!QFile::exists(path)) {
        fillWithResults(path, 100'000);
    }
    Records records(path);
    for ([[maybe_unused]] auto round : state) {
        HeroBoardDialog dialog(nullptr, records, {}, {});
        dialog.findChild<QTabWidget*>()->setCurrentIndex(static_cast<int>(state.range()));
        benchmark::DoNotOptimize(dialog.grab());
    }
}
BENCHMARK(heroBoardOf100000)->ArgName("page")->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace snooker::test
