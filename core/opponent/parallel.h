#pragma once

#include <algorithm>
#include <atomic>
#include <concepts>
#include <thread>
#include <vector>

namespace snooker {

inline std::size_t coreCount()
{
    return std::max(1U, std::thread::hardware_concurrency());
}

/// Calls `work(worker, index)` once for each index below a count, and returns when all are done.
/// No two calls with the same worker, which is below `workers`, run at once.
template <std::invocable<std::size_t, std::size_t> Work>
void inParallel(std::size_t count, std::size_t workers, const Work& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](std::size_t worker) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(worker, index);
        }
    };
    std::vector<std::jthread> others;
    for (std::size_t worker = 1; worker < std::min(workers, count); ++worker) {
        others.emplace_back(drain, worker);
    }
    drain(0);
}

} // namespace snooker
