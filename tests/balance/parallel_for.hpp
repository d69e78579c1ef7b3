// Shares independent jobs out among threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace turncoat::balance {

/// Calls `job` with each index below `count`, starting them in order. What a job throws is thrown again here.
void parallel_for(std::size_t count, int threads, const auto& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++) job(i);
    };
    std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace turncoat::balance
