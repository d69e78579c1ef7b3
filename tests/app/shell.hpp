// Runs the program as a shell would, but in this process.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

#include "app/commands/run_command.hpp"

namespace turncoat {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

inline std::filesystem::path build_folder() {
    return std::filesystem::path(TURNCOAT_TEST_ASSETS).parent_path();
}

inline Outcome run(const std::vector<std::string>& arguments, const std::filesystem::path& home = build_folder()) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = run_command(arguments, home, out, err);
    return {status, out.str(), err.str()};
}

inline bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// One line on standard error that says `part`, nothing on standard output, and that status.
inline void check_refusal(const Outcome& outcome, int status, std::string_view part) {
    CAPTURE(outcome.err);
    CHECK(outcome.status == status);
    CHECK(outcome.out.empty());
    CHECK(mentions(outcome.err, part));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

}  // namespace turncoat
