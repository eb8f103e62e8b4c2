#include "tests/bench/frame_times.h"
#include "tests/bench/silent_window.h"
#include "tests/core/arcade/pilot/pilot.h"
#include "ui/arcade/shark/shark_screen.h"
#include "ui/arcade/snake/snake_screen.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QKeyEvent>

namespace snooker::arcade {
namespace {

constexpr double frameSeconds = 1.0 / 60;

/// The whole window at 1080p, with a game whose frames are timed from the first tick to the last pixel.
template <typename GameScreen>
class Cabinet : test::SilentWindow {
public:
    template <typename... Arguments>
    explicit Cabinet(const Arguments&... arguments)
        : SilentWindow({1920, 1080}), m_screen(new GameScreen(window.services(), arguments...))
    {
        window.showScreen(m_screen);
        window.show();
        QCoreApplication::processEvents();
    }

    GameScreen& screen() const { return *m_screen; }
    void send(QEvent&& event) const { QCoreApplication::sendEvent(m_screen, &event); }
    void hold(Qt::Key key, bool down = true) const
    {
        send(QKeyEvent(down ? QEvent::KeyPress : QEvent::KeyRelease, key, {}));
    }

    void playFrame(test::FrameTimes& times) const
    {
        if (m_screen->state() != ArcadeScreen::State::Playing) {
            hold(Qt::Key_Space);
        }
        times.time([this] {
            m_screen->advance(frameSeconds);
            QCoreApplication::sendPostedEvents(); // Paints, but lets no timer add frames of its own.
        });
    }

private:
    GameScreen* m_screen;
};

/// As crowded as the last level that comes with the game, all over.
Tour largestField()
{
    constexpr int side = SnakeLevel::longestSide;
    const std::array<std::string, 8> block{"##--####", "#.......", "..$$$$..", "......f.",
                                           "#.o...f.", "#... ...", "#....ss.", "#.o....."};
    std::vector<std::string> rows(side);
    for (int row = 0; row < side; ++row) {
        while (rows[row].size() < side) {
            rows[row] += block[row % block.size()];
        }
    }
    rows[side / 2 + 1][side / 2 + 4] = '>';
    SnakeLevel level = layOut(rows);
    level.goal.coins = side;
    return Tour::own(level);
}

void snake(benchmark::State& state, Tour (*tour)(), Qt::Key view)
{
    const Cabinet<SnakeScreen> cabinet(tour(), 1U);
    if (view == Qt::Key_V) {
        cabinet.screen().findChild<QAbstractButton*>("overhead")->click();
    }
    for (int press = 0; press < 10; ++press) {
        cabinet.hold(view);
    }
    const SnakeGame& game = cabinet.screen().game();
    test::FrameTimes times;
    std::optional<Cell> plannedAt;
    for ([[maybe_unused]] auto frame : state) {
        cabinet.playFrame(times);
        if (std::exchange(plannedAt, game.snake().head()) != game.snake().head()) {
            const std::vector<SnakeMove> moves = planAhead(game);
            const SnakeMove move = moves.empty() ? SnakeMove{} : moves.front();
            cabinet.hold(Qt::Key_Down, move.pace == Pace::Slow);
            if (move.turn) {
                cabinet.hold(move.turn == Turn::Left ? Qt::Key_Left : Qt::Key_Right);
            }
        }
    }
    times.report(state);
    state.counters["segments"] = game.snake().length();
}

Tour lastLevel()
{
    return shippedTour(shippedTour().levels.size() - 1);
}

void forHalfAMinute(benchmark::internal::Benchmark* run)
{
    run->Iterations(1800)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(snake, lastLevel, lastLevel, Qt::Key_unknown)->Apply(forHalfAMinute);
BENCHMARK_CAPTURE(snake, largestField, largestField, Qt::Key_unknown)->Apply(forHalfAMinute);
BENCHMARK_CAPTURE(snake, largestFieldTiltedLow, largestField, Qt::Key_PageDown)->Apply(forHalfAMinute);
BENCHMARK_CAPTURE(snake, largestFieldOverhead, largestField, Qt::Key_V)->Apply(forHalfAMinute);

void shark(benchmark::State& state)
{
    test::FrameTimes times;
    for (std::uint64_t seed = 1; [[maybe_unused]] auto round : state) {
        const Cabinet<SharkScreen> cabinet(seed++);
        const SharkGame& game = cabinet.screen().game();
        while (!game.isOver()) {
            const QPointF pointer = cabinet.screen().pixelOf(nearestMeal(game));
            cabinet.send(QMouseEvent(QEvent::MouseMove, pointer, pointer, Qt::NoButton, {}, {}));
            cabinet.playFrame(times);
        }
    }
    times.report(state);
}
BENCHMARK(shark)->Iterations(2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace snooker::arcade
