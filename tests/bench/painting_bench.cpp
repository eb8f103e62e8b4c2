#include "core/games/snooker/placing.h"
#include "tests/bench/frame_times.h"
#include "tests/bench/silent_window.h"
#include "ui/screens/table_screen.h"

#include <QCoreApplication>

namespace snooker::test {
namespace {

/// The whole window at the table, with everything that a frame repaints.
struct Window : SilentWindow {
    Window(QSize size, bool cueView) : SilentWindow(size)
    {
        window.services().settings.set(&Preferences::view, cueView ? View::Cue : View::Overhead);
        window.start(Mode::Practice);
        window.show();
        QCoreApplication::processEvents();
    }
    TablePanel& panel() const { return static_cast<TableScreen*>(window.currentScreen())->panel(); }
};

void fullPowerBreak(benchmark::State& state, QSize size, bool cueView)
{
    const Window game(size, cueView);
    Playback::Script script{.before = rackedBalls(maxReds, 1), .shot = {.speed = Shot::maxSpeed}};
    script.before.place(Ball::White, {baulkLine, 0.25});
    script.shot.angle = bearing(script.before[red(3)] - script.before[Ball::White]);
    simulate(equipmentOf(TablePreset::Club), script.before, script.shot, &script.timeline);

    FrameTimes times;
    for ([[maybe_unused]] auto round : state) {
        game.panel().animate(script);
        game.panel().setHeld(true);
        QCoreApplication::processEvents();
        for (int frame = -20; frame < script.timeline.duration() * 60; ++frame) {
            times.time([&] {
                game.panel().seek(frame / 60.0);
                QCoreApplication::processEvents();
            });
        }
    }
    times.report(state);
}
BENCHMARK_CAPTURE(fullPowerBreak, 1080p, QSize(1920, 1080), false)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fullPowerBreak, 4K, QSize(3840, 2160), false)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fullPowerBreak, cueView1080p, QSize(1920, 1080), true)
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond);

void turningTheCue(benchmark::State& state, bool cueView)
{
    const Window game({1920, 1080}, cueView);
    game.panel().aim().putWhiteDown();
    FrameTimes times;
    for ([[maybe_unused]] auto round : state) {
        times.time([&] {
            game.panel().aim().turn(0.5);
            QCoreApplication::processEvents();
        });
    }
    times.report(state);
}
BENCHMARK_CAPTURE(turningTheCue, 1080p, false)->Iterations(720)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(turningTheCue, cueView1080p, true)->Iterations(720)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace snooker::test
