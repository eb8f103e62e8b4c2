// The game in a process of its own, for what only a whole process can show. It prints its figures as JSON.
//
//   bare, menu   open a plain window or the game, and print once it is painted
//   idle         the share of a core used at the menu and at the table
//   stalls       the longest that the window is held up by strokes, the hero board and Clear; then it quits
//   frames       resident memory over fifty frames
//   venues       the most that is ever resident over frames on television in each venue

#include "tests/support/cases.h"
#include "tests/support/players.h"
#include "ui/kit/style_sheet.h"
#include "ui/screens/match_screen.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QRegularExpression>
#include <QTimer>

#include <cstdio>
#include <ctime>

namespace {

using namespace snooker;

void print(const QJsonObject& figures)
{
    std::puts(compactJson(figures).constData());
    std::fflush(stdout);
}

[[noreturn]] void finish(const QJsonObject& figures)
{
    print(figures);
    std::_Exit(0);
}

class FinishWhenPainted : public QObject {
public:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, [] { finish({}); });
        }
        return false;
    }
};

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

double idlePercent()
{
    constexpr std::chrono::seconds settling(7); // The title comes to rest, and the sound device is let go.
    constexpr std::chrono::seconds watched(4);
    runFor(settling);
    const std::clock_t start = std::clock();
    runFor(watched);
    return 100 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / watched.count();
}

double residentMiB(const QString& field = "VmRSS")
{
    return QRegularExpression(field + R"(:\s*(\d+))")
               .match(test::readFile("/proc/self/status"))
               .captured(1)
               .toDouble() /
           1024;
}

void playFrames(MainWindow& window, int first, int last)
{
    for (int frame = first; frame <= last; ++frame) {
        MatchSetup setup = test::setupFor(test::casual, frame);
        setup.rules.reds = 6;
        auto* screen = new MatchScreen(window.services(), setup);
        window.showScreen(screen);
        for (const Match& match = screen->match(); !match.winner(); screen->panel().finishAnimation()) {
            emit screen->panel().shotChosen(test::eagerPlay(match.equipment(), setup.rules, match.state()),
                                            false);
            runFor({});
        }
        runFor(std::chrono::milliseconds(700)); // The result comes up.
    }
}

/// Milliseconds between two turns of the event loop, at most, from an action until some time after it.
double longestStall(const std::function<void()>& act, std::chrono::milliseconds after)
{
    QElapsedTimer sinceTurn;
    qint64 longest = 0;
    QTimer turns;
    turns.setTimerType(Qt::PreciseTimer);
    turns.callOnTimeout([&] {
        longest = std::max(longest, sinceTurn.nsecsElapsed());
        sinceTurn.start();
    });
    turns.start(1);
    sinceTurn.start();
    act();
    runFor(after);
    return static_cast<double>(longest) / 1e6;
}

QJsonObject measureStalls(MainWindow& window)
{
    using namespace std::chrono_literals;
    auto* screen = new MatchScreen(window.services(), test::setupFor(test::solo));
    window.showScreen(screen);
    runFor(150ms); // The table is drawn for the first time, while the store is still being checked.
    double strokes = 0;
    for (int stroke = 0; stroke < 8; ++stroke) {
        const Match& match = screen->match();
        const Play play = test::eagerPlay(match.equipment(), match.setup().rules, match.state());
        strokes =
            std::max(strokes, longestStall([&] { emit screen->panel().shotChosen(play, false); }, 600ms));
        if (screen->panel().isAnimating()) {
            screen->panel().finishAnimation();
        }
    }
    const auto clear = [&] {
        window.services().store.write([](Records& records) { records.board.clear(); });
    };
    return {{"strokes_ms", strokes},
            {"hero_board_ms", longestStall([&] { window.showHeroBoard({}); }, 500ms)},
            {"clear_ms", longestStall(clear, 100ms)}};
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const QString task = QApplication::arguments().value(1);
    const QString folder = QApplication::arguments().value(2);
    const QSize launchSize(1440, 900);
    FinishWhenPainted finisher;
    if (task == "bare") {
        QMainWindow window;
        window.setCentralWidget(new QLabel("Snooker Battle"));
        window.centralWidget()->installEventFilter(&finisher);
        window.resize(launchSize);
        window.show();
        return QApplication::exec();
    }

    theme::apply();
    DeviceSpeaker speaker;
    MainWindow window({folder, folder}, speaker);
    window.resize(task == "menu" ? launchSize : QSize(1920, 1080));
    window.showMainMenu();
    window.show();
    if (task == "menu") {
        window.currentScreen()->installEventFilter(&finisher);
        return QApplication::exec();
    }

    window.services().settings.set(&Preferences::musicVolume, 0);
    if (task == "stalls") {
        print(measureStalls(window));
        window.close();
        endProgram(window, speaker);
        return 0;
    }
    if (task == "idle") {
        const double atMenu = idlePercent();
        window.start(Mode::Versus);
        finish({{"menu_percent", atMenu}, {"table_percent", idlePercent()}});
    }
    runFor(std::chrono::seconds(1)); // The menu's picture comes up.
    if (task == "venues") {
        window.services().settings.set(&Preferences::view, View::Television);
        for (const Venue venue : allOf<Venue>()) {
            window.services().settings.set(&Preferences::venue, venue);
            playFrames(window, 1, 3);
        }
        finish({{"MiB_at_most", residentMiB("VmHWM")}});
    }
    QJsonObject figures;
    for (const auto& [first, last] : {std::pair{1, 5}, {6, 25}, {26, 50}}) {
        playFrames(window, first, last);
        figures[QString("MiB_after_%1").arg(last)] = residentMiB();
    }
    finish(figures);
}
