#include "app/cli/command.h"
#include "core/formats/physics_json.h"

#include <ctime>
#include <iostream>
#include <map>

namespace snooker::cli {
namespace {

struct Group {
    std::vector<Experiment> shots;
    double seconds = 0;
};

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Every shot is played equally often, so "all" weighs the groups as the file does.
QJsonObject measure(std::map<QString, Group>& groups)
{
    constexpr double budget = 2; // s
    double seconds = 0;
    double shots = 0;
    double rounds = 0;
    double events = 0;
    for (; seconds < budget; ++rounds) {
        for (auto& [name, group] : groups) {
            const double start = cpuSeconds();
            for (const Experiment& shot : group.shots) {
                events += simulate(shot.table, shot.position, shot.launch).events;
            }
            const double spent = cpuSeconds() - start;
            group.seconds += spent;
            seconds += spent;
            shots += static_cast<double>(group.shots.size());
        }
    }

    QJsonObject rates;
    for (const auto& [name, group] : groups) {
        rates[name] = std::round(rounds * static_cast<double>(group.shots.size()) / group.seconds);
    }
    rates["all"] = std::round(shots / seconds);
    return {{"shots_per_second", rates}, {"events_per_shot", std::round(events / shots)}};
}

} // namespace

ExitStatus runBench(QCommandLineParser& parser)
{
    parser.addPositionalArgument("file", "Shots as for simulate, each with an optional group.");
    const QStringList arguments = parse(parser, 1);
    if (arguments.isEmpty()) {
        throw UsageError("bench needs a file of shots.");
    }

    std::map<QString, Group> groups;
    const ExitStatus status = forEachLine(
        arguments.front(),
        [&](const Field& request) {
            const Experiment shot = readExperiment(request);
            groups[request["group"].present() ? request["group"].text(100) : "all"].shots.push_back(shot);
        },
        [](const QJsonValue&, const QString& error) { std::cerr << error.toStdString() << '\n'; });
    if (groups.empty()) {
        throw DataError(arguments.front() + " holds no shot to time.");
    }
    printLine(measure(groups));
    return status;
}

} // namespace snooker::cli
