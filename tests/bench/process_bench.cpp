#include "core/records/json.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace snooker::test {
namespace {

/// Runs snooker-probe until it prints, on the real display if there is one.
Field probe(const QString& task, const QTemporaryDir& folder)
{
    QProcess process;
    process.start(SNOOKER_PROBE, {"-platform", qEnvironmentVariableIsSet("DISPLAY") ? "xcb" : "offscreen",
                                  task, folder.path()});
    process.waitForFinished(-1);
    return Field::parse(process.readAllStandardOutput());
}

/// The two are launched in turn, so that both meet the same load.
void launchToPaintedMenu(benchmark::State& state)
{
    const QTemporaryDir folder;
    std::map<QString, std::vector<double>> times;
    for ([[maybe_unused]] auto round : state) {
        for (const QString task : {"bare", "menu"}) {
            QElapsedTimer timer;
            timer.start();
            probe(task, folder);
            times[task].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    for (auto& [task, milliseconds] : times) {
        std::ranges::sort(milliseconds);
        state.counters[task.toStdString() + "_ms"] = milliseconds[milliseconds.size() / 2];
    }
}
BENCHMARK(launchToPaintedMenu)->Iterations(21)->Unit(benchmark::kMillisecond);

void wholeProcess(benchmark::State& state, const QString& task)
{
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto round : state) {
        const Field figures = probe(task, folder);
        for (const QString& name : figures.keys()) {
            state.counters[name.toStdString()] = figures[name].value().toDouble();
        }
    }
}
BENCHMARK_CAPTURE(wholeProcess, idle, "idle")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(wholeProcess, fiftyFrames, "frames")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace snooker::test
