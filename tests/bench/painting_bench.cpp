#include "tests/bench/table_window.h"

namespace snooker::test {
namespace {

void fullPowerBreak(benchmark::State& state, QSize size)
{
    TableWindow game(size);
    const Playback::Script script = hardestBreak();
    for ([[maybe_unused]] auto round : state) {
        game.show(script, -0.35, script.timeline.duration());
    }
    game.times.report(state);
}
BENCHMARK_CAPTURE(fullPowerBreak, 1080p, QSize(1920, 1080))->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fullPowerBreak, 4K, QSize(3840, 2160))->Iterations(5)->Unit(benchmark::kMillisecond);

void turningTheCue(benchmark::State& state, QSize size)
{
    TableWindow game(size);
    game.panel().aim().putWhiteDown();
    for ([[maybe_unused]] auto round : state) {
        game.frame([&] { game.panel().aim().turn(0.5); });
    }
    game.times.report(state);
}
BENCHMARK_CAPTURE(turningTheCue, 1080p, QSize(1920, 1080))->Iterations(720)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace snooker::test
