#include "tests/bench/table_window.h"

#include <QElapsedTimer>

namespace snooker::test {
namespace {

using Scenario = void (*)(TableWindow&);

void breakOff(TableWindow& game)
{
    const Playback::Script script = hardestBreak();
    game.show(script, -0.35, script.timeline.duration());
}

/// Until the camera stands up.
void breakOffFromBehind(TableWindow& game)
{
    const Playback::Script script = hardestBreak();
    game.show(script, -0.35, script.timeline.firstContact()->time + 0.25);
}

void turnRound(TableWindow& game)
{
    game.panel().aim().putWhiteDown();
    for (int step = 0; step < 240; ++step) {
        game.frame([&] { game.panel().aim().turn(1.5); });
    }
}

/// Once round, going up and down and in and out.
void walkRound(TableWindow& game)
{
    CameraRig& rig = game.panel().view().rig();
    rig.setGliding(false);
    for (int step = 0; step < 240; ++step) {
        game.frame([&] { rig.walk(1.5, {0.015 * heading(3 * step).x, 0.035 * heading(4.5 * step).x}); });
    }
}

void frames(benchmark::State& state, Scenario scenario, const Preferences& preferences, QSize size)
{
    TableWindow game(size, preferences);
    for ([[maybe_unused]] auto round : state) {
        scenario(game);
    }
    game.times.report(state);
}

/// From the choice of a camera, with nothing of the venue made yet.
void firstFrame(benchmark::State& state, Venue venue)
{
    const TableWindow game({1920, 1080}, {.venue = venue});
    for ([[maybe_unused]] auto round : state) {
        game.panel().view().rig().setView(View::Television);
        QCoreApplication::processEvents();
        game.panel().view().rig().setView(View::Overhead);
    }
}

/// From the painting of a camera's last move until the sharp picture has been painted.
void sharpening(benchmark::State& state, Venue venue)
{
    const TableWindow game({3840, 2160}, {.venue = venue, .view = View::Walk, .reducedMotion = true});
    for ([[maybe_unused]] auto round : state) {
        game.panel().view().rig().walk(36, {});
        QCoreApplication::processEvents();
        QElapsedTimer rested;
        rested.start();
        while (game.panel().view().isCoarse()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
        state.SetIterationTime(static_cast<double>(rested.nsecsElapsed()) / 1e9);
    }
}

const bool registered = [] {
    for (const Venue venue : allOf<Venue>()) {
        const auto add = [&](const QString& name, int rounds, auto... run) {
            return benchmark::RegisterBenchmark(qPrintable("broadcast/" + name.arg(nameOf(venue))), run...)
                ->Iterations(rounds)
                ->Unit(benchmark::kMillisecond);
        };
        const auto in = [&](View view) { return Preferences{.venue = venue, .view = view}; };
        const QSize screen(1920, 1080);
        add("still/television/%1/1080p", 3, frames, breakOff, in(View::Television), screen);
        add("still/cue/%1/1080p", 20, frames, breakOffFromBehind, in(View::Cue), screen);
        add("moving/cue/%1/1080p", 3, frames, turnRound, in(View::Cue), screen);
        add("moving/walk/%1/1080p", 3, frames, walkRound, in(View::Walk), screen);
        add("moving/walk/%1/4K", 1, frames, walkRound, in(View::Walk), screen * 2);
        add("sharpening/%1/4K", 10, sharpening, venue)->UseManualTime();
        add("firstFrame/%1/1080p", 5, firstFrame, venue)->UseRealTime();
    }
    return true;
}();

} // namespace
} // namespace snooker::test
