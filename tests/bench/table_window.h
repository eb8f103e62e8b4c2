#pragma once

#include "core/games/snooker/placing.h"
#include "tests/bench/frame_times.h"
#include "tests/bench/silent_window.h"
#include "ui/screens/table_screen.h"

#include <QCoreApplication>

namespace snooker::test {

/// The whole window at the table, with everything that a frame repaints.
struct TableWindow : SilentWindow {
    explicit TableWindow(QSize size, const Preferences& preferences = {}) : SilentWindow(size)
    {
        window.services().settings.setPreferences(preferences);
        window.start(Mode::Practice);
        window.show();
        QCoreApplication::processEvents();
    }

    TablePanel& panel() const { return static_cast<TableScreen*>(window.currentScreen())->panel(); }

    /// Times a change and the painting that follows it.
    template <typename Change>
    void frame(Change change)
    {
        times.time([&] {
            change();
            QCoreApplication::processEvents();
        });
    }

    /// Shows a shot between two of its times, at 60 frames a second.
    void show(const Playback::Script& script, double from, double to)
    {
        panel().animate(script);
        panel().setHeld(true);
        panel().seek(from);
        QCoreApplication::processEvents();
        for (int step = 1; from + step / 60.0 < to; ++step) {
            frame([&] { panel().seek(from + step / 60.0); });
        }
    }

    FrameTimes times;
};

inline Playback::Script hardestBreak()
{
    Playback::Script script{.before = rackedBalls(maxReds, 1), .shot = {.speed = Shot::maxSpeed}};
    script.before.place(Ball::White, {baulkLine, 0.25});
    script.shot.angle = bearing(script.before[red(3)] - script.before[Ball::White]);
    simulate(equipmentOf(script.table), script.before, script.shot, &script.timeline);
    return script;
}

} // namespace snooker::test
