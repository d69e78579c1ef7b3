// Runs each case beside its baseline, and prints the ratios. docs/performance.md explains them.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "bench/scoreboard.hpp"

int main(int count, char** given) try {
    // Short repetitions in a shuffled order, so that a busy spell on the machine cannot fall on one side of a ratio.
    std::vector<std::string> words{given[0], "--benchmark_repetitions=9", "--benchmark_min_time=0.1",
                                   "--benchmark_enable_random_interleaving=true"};
    words.insert(words.end(), given + 1, given + count);
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) arguments.push_back(word.data());
    count = static_cast<int>(arguments.size());

    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
    turncoat::Scoreboard scoreboard;
    if (benchmark::RunSpecifiedBenchmarks(&scoreboard) == 0) return 2;
    return scoreboard.print_targets() ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
