#include "core/formats/match_json.h"
#include "tests/bench/crowded_folder.h"
#include "tests/support/players.h"
#include "tests/support/stored.h"
#include "ui/dialogs/hero_board_dialog.h"

#include <QTabBar>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace snooker::test {
namespace {

/// All 35 frames, each played to its end or, if that would finish the match early, conceded at its end.
const Match& longMatch()
{
    static const Match match = [] {
        MatchSetup setup = setupFor(official);
        setup.bestOf = MatchSetup::maxFrames;
        Match played(setup);
        std::mt19937_64 random(1);
        while (!played.winner()) {
            if (played.stage() == Match::Stage::Stroke && played.state().on == BallOn::Pink) {
                submit(played, Notice::ConcedeFrame, static_cast<int>(played.frames().size() % 2));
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
    Database database(folder.filePath("games.sqlite"), Database::Access::Create);
    database.create();
    const SavedMatch game{longMatch()};
    MatchStore(database).save(game);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(MatchStore(database).load(game.origin));
    }
}
BENCHMARK(openLongStoredMatch)->Unit(benchmark::kMillisecond);

void saveAMove(benchmark::State& state, bool late)
{
    const QTemporaryDir folder;
    Database database(folder.filePath("games.sqlite"), Database::Access::Create);
    database.create();
    const std::vector<Move>& moves = longMatch().moves();
    SavedMatch game{
        Match(longMatch().setup(), {}, {moves.begin(), late ? moves.end() - 1 : moves.begin() + 1})};
    MatchStore(database).save(game);
    for ([[maybe_unused]] auto round : state) {
        submit(game.match, Notice::Rerack);
        MatchStore(database).save(game);
    }
}
BENCHMARK_CAPTURE(saveAMove, firstFrame, false)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveAMove, lastFrame, true)->Iterations(100)->Unit(benchmark::kMillisecond);

void migrateManyFrames(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeManyOldFrames(folder.path());
    const auto kilobytesAFrame = [&] {
        return static_cast<double>(QFileInfo(DataFolder(folder.path()).history()).size()) / 1000 / manyFrames;
    };
    state.counters["kB_a_frame_before"] = kilobytesAFrame();
    for ([[maybe_unused]] auto round : state) {
        runOnce(folder.path());
    }
    state.counters["kB_a_frame"] = kilobytesAFrame();
}
BENCHMARK(migrateManyFrames)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

void checkManyFramesAtLaunch(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeManyFrames(folder.path());
    for ([[maybe_unused]] auto round : state) {
        runOnce(folder.path());
    }
}
BENCHMARK(checkManyFramesAtLaunch)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

/// Until each page is filled and drawn, in CPU time over both threads.
void heroBoardOf100000(benchmark::State& state)
{
    constexpr std::array pages{"solo_ms", "players_ms", "breaks_ms", "computer_ms", "matches_ms"};
    RunningStore running(crowdedFolder());
    finishWork(running.store);
    for ([[maybe_unused]] auto round : state) {
        for (int page = 0; const char* counter : pages) {
            const std::clock_t start = std::clock();
            HeroBoardDialog dialog(nullptr, running.store, {}, {}, Board());
            dialog.findChild<QTabBar*>()->setCurrentIndex(page++);
            finishWork(running.store);
            benchmark::DoNotOptimize(dialog.grab());
            state.counters[counter].value +=
                1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            state.counters[counter].flags = benchmark::Counter::kAvgIterations;
        }
    }
}
BENCHMARK(heroBoardOf100000)->Iterations(10)->Unit(benchmark::kMillisecond);

/// What opening from the main menu adds to the time of a page.
void latestOf100000(benchmark::State& state)
{
    Database database(DataFolder(crowdedFolder()).history(), Database::Access::ReadOnly);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(HeroBoard(database).latest());
    }
}
BENCHMARK(latestOf100000)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace snooker::test
