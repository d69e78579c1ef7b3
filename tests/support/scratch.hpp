// A folder for one test's files, removed when the test ends.
#pragma once

#include <filesystem>
#include <string_view>

namespace turncoat {

class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file under the folder, making folders on the way, and returns its full path.
    std::filesystem::path write(std::string_view name, std::string_view text) const;

private:
    std::filesystem::path path_;
};

}  // namespace turncoat
