// The whole program as a function, so that tests can run it.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace turncoat {

/// Returns the exit status: 0, 1 for bad input, or 2 for wrong usage. The assets are looked for from `home`,
/// the folder that the executable is in.
int run_command(const std::vector<std::string>& arguments, const std::filesystem::path& home, std::ostream& out,
                std::ostream& err);

}  // namespace turncoat
