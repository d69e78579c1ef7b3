// Threads that share out numbered jobs with the thread that asks.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace turncoat {

class ThreadPool {
public:
    /// Jobs with the same `worker` never run at once. The caller is worker 0.
    using Job = std::function<void(std::size_t number, std::size_t worker)>;

    /// `workers` counts the caller, so 1 starts no thread.
    explicit ThreadPool(std::size_t workers);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Returns once jobs 0 to `count - 1` are done. It never waits for a thread to wake. A job must not throw.
    void run(std::size_t count, const Job& job);

private:
    void work_off(std::unique_lock<std::mutex>& lock, std::size_t worker);

    std::mutex mutex_;
    std::condition_variable work_posted_;
    std::condition_variable work_done_;
    const Job* job_ = nullptr;
    std::size_t untaken_ = 0;
    std::size_t unfinished_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace turncoat
