#include "platform/thread_pool.hpp"

namespace turncoat {

ThreadPool::ThreadPool(std::size_t workers) {
    for (std::size_t worker = 1; worker < workers; ++worker) {
        threads_.emplace_back([this, worker] {
            for (std::unique_lock lock(mutex_); !closing_; work_off(lock, worker))
                work_posted_.wait(lock, [this] { return closing_ || untaken_ > 0; });
        });
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    work_posted_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::run(std::size_t count, const Job& job) {
    std::unique_lock lock(mutex_);
    job_ = &job;
    untaken_ = unfinished_ = count;
    if (count > 1) work_posted_.notify_all();
    work_off(lock, 0);
    work_done_.wait(lock, [this] { return unfinished_ == 0; });
}

void ThreadPool::work_off(std::unique_lock<std::mutex>& lock, std::size_t worker) {
    while (untaken_ > 0) {
        const std::size_t number = --untaken_;
        lock.unlock();
        (*job_)(number, worker);
        lock.lock();
        if (--unfinished_ == 0) work_done_.notify_one();
    }
}

}  // namespace turncoat
