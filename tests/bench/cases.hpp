// What the cases share in how they are run and reported.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

namespace turncoat {

/// Shows an iteration's time divided by `count`.
inline benchmark::Counter time_for_each(double count) {
    return {count, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

/// For a long case, which reports through its counters.
inline void once(benchmark::internal::Benchmark* registered) {
    registered->Iterations(1)->Repetitions(1)->Unit(benchmark::kSecond);
}

/// For a case that starts a program, and says itself how long that took.
inline void each_launch(benchmark::internal::Benchmark* registered) {
    registered->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

class Stopwatch {
public:
    double milliseconds() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace turncoat
