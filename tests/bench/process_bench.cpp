#include "core/formats/json.h"
#include "core/store/data_folder.h"
#include "core/store/database.h"
#include "tests/bench/crowded_folder.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace snooker::test {
namespace {

/// Runs snooker-probe to its end, on the real display if there is one.
Field probe(const QString& task, const QString& folder)
{
    QProcess process;
    process.start(SNOOKER_PROBE,
                  {"-platform", qEnvironmentVariableIsSet("DISPLAY") ? "xcb" : "offscreen", task, folder});
    process.waitForReadyRead(-1);
    QElapsedTimer quitting;
    quitting.start();
    process.waitForFinished(-1);
    QJsonObject figures = Field::parse(process.readAllStandardOutput()).value().toObject();
    if (task == "stalls") {
        figures["quit_ms"] = quitting.elapsed();
    }
    return Field(figures);
}

/// They are launched in turn, so that all meet the same load.
void launchToPaintedMenu(benchmark::State& state)
{
    const QTemporaryDir folder;
    struct Start {
        const char* counter;
        QString task;
        QString folder;
        std::vector<double> milliseconds;
    };
    std::array starts{Start{"bare_ms", "bare", folder.path()}, Start{"menu_ms", "menu", folder.path()},
                      Start{"menu_100000_ms", "menu", crowdedFolder()}};
    for ([[maybe_unused]] auto round : state) {
        for (Start& start : starts) {
            QElapsedTimer timer;
            timer.start();
            probe(start.task, start.folder);
            start.milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    for (Start& start : starts) {
        std::ranges::sort(start.milliseconds);
        state.counters[start.counter] = start.milliseconds[start.milliseconds.size() / 2];
    }
}
BENCHMARK(launchToPaintedMenu)->Iterations(21)->Unit(benchmark::kMillisecond);

/// The worst of each figure over the runs.
void stallsWithManyFrames(benchmark::State& state, bool locked)
{
    for ([[maybe_unused]] auto round : state) {
        const QTemporaryDir folder;
        writeManyFrames(folder.path());
        Database other(DataFolder(folder.path()).history(), Database::Access::Existing);
        other.run(locked ? "BEGIN EXCLUSIVE" : "SELECT 1");
        const Field figures = probe("stalls", folder.path());
        for (const QString& name : figures.keys()) {
            benchmark::Counter& worst = state.counters[name.toStdString()];
            worst = std::max(worst.value, figures[name].value().toDouble());
        }
    }
}
BENCHMARK_CAPTURE(stallsWithManyFrames, free, false)->Iterations(5)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(stallsWithManyFrames, locked, true)->Iterations(5)->Unit(benchmark::kSecond);

void wholeProcess(benchmark::State& state, const QString& task)
{
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto round : state) {
        const Field figures = probe(task, folder.path());
        for (const QString& name : figures.keys()) {
            state.counters[name.toStdString()] = figures[name].value().toDouble();
        }
    }
}
BENCHMARK_CAPTURE(wholeProcess, idle, "idle")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(wholeProcess, venues, "venues")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(wholeProcess, fiftyFrames, "frames")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace snooker::test
