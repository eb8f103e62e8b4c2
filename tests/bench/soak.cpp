// Plays awkward shots on every core and prints each one that breaks a law, as a line for snooker-cli
// simulate.

#include "tests/support/soundness.h"

#include <atomic>
#include <cstdio>
#include <iostream>
#include <thread>

using namespace snooker;

int main(int argc, char* argv[])
{
    const std::uint64_t shots = argc > 1 ? QByteArray(argv[1]).toULongLong() : 10'000'000;
    if (shots == 0) {
        std::cerr << "Usage: snooker-soak [SHOTS]\n";
        return 2;
    }

    std::atomic<std::uint64_t> next = 0;
    std::atomic<int> failures = 0;
    const auto work = [&] {
        for (std::uint64_t seed = next++; seed < shots; seed = next++) {
            const Experiment shot = test::awkwardShot(seed);
            if (const std::string fault = test::faultIn(shot); !fault.empty()) {
                ++failures;
                const QJsonObject launch{{"v", toJson(shot.launch.velocity)},
                                         {"w", toJson(shot.launch.spin)}};
                const QJsonObject line{{"id", QString("seed %1: %2").arg(seed).arg(fault.c_str())},
                                       {"table", nameOf(allOf<TablePreset>()[seed % 3])},
                                       {"balls", toJson(shot.position)},
                                       {"launch", launch}};
                std::puts(compactJson(line).constData());
            }
        }
    };
    {
        std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
        std::ranges::generate(workers, [&] { return std::jthread(work); });
    }
    std::cout << shots << " shots, " << failures << " failures\n";
    return failures == 0 ? 0 : 1;
}
