#include "support/scratch.hpp"

#include <fstream>
#include <random>
#include <string>

#include "core/file.hpp"

namespace turncoat {

Scratch::Scratch() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("turncoat-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view text) const {
    std::filesystem::path file = path_ / from_utf8(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

}  // namespace turncoat
