#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

namespace snooker::test {

/// Times each frame of an animation in CPU time, which other programs disturb least. It includes Qt's own
/// painting threads.
class FrameTimes {
public:
    template <typename Frame>
    void time(Frame frame)
    {
        const double start = milliseconds();
        frame();
        m_times.push_back(milliseconds() - start);
    }

    void report(benchmark::State& state)
    {
        std::ranges::sort(m_times);
        state.counters["median_ms"] = m_times[m_times.size() / 2];
        state.counters["p99_ms"] = m_times[m_times.size() * 99 / 100];
    }

private:
    static double milliseconds()
    {
        timespec now{};
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
    }

    std::vector<double> m_times;
};

} // namespace snooker::test
