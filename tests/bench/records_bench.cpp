#include "core/formats/match_json.h"
#include "tests/bench/crowded_folder.h"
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

void heroBoardOf100000(benchmark::State& state)
{
    Records records(crowdedFolder() + "/games.sqlite");
    for ([[maybe_unused]] auto round : state) {
        HeroBoardDialog dialog(nullptr, records, {}, {});
        dialog.findChild<QTabWidget*>()->setCurrentIndex(static_cast<int>(state.range()));
        benchmark::DoNotOptimize(dialog.grab());
    }
}
BENCHMARK(heroBoardOf100000)->ArgName("page")->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace snooker::test
