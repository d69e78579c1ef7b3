// `./dev balance`, from its words to its exit status.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace turncoat::balance {

struct Folders {
    std::filesystem::path assets;
    std::filesystem::path out;  ///< Unless the words name another.
};

/// Returns 0 if all is fair, 1 for a breach or a file that cannot be read or written, and 2 for wrong usage.
int run(std::vector<std::string> words, const Folders& folders, std::ostream& out, std::ostream& err);

}  // namespace turncoat::balance
