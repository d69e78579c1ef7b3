// Stands in for libFuzzer under any compiler. A seed must be refused if its name starts with "bad", and else accepted.
#include <iostream>

#include "core/error.hpp"
#include "core/file.hpp"
#include "fuzz/fuzzing.hpp"

namespace turncoat {
namespace {

bool does_as_named(const std::filesystem::path& seed) {
    const bool bad = to_utf8(seed.filename()).starts_with("bad");
    const std::string input = read_file(seed);
    std::cout << to_utf8(seed.filename()) << ": " << std::flush;
    try {
        fuzz(input);
        std::cout << (bad ? "WRONGLY accepted\n" : "accepted\n");
        return !bad;
    } catch (const Error& error) {
        std::cout << (bad ? "refused: " : "WRONGLY refused: ") << error.what() << '\n';
        return bad;
    }
}

}  // namespace
}  // namespace turncoat

int main(int count, char** words) try {
    if (count != 2) {
        std::cerr << "usage: " << words[0] << " FOLDER\n";
        return 2;
    }
    bool well = !std::filesystem::is_empty(words[1]);
    for (const auto& entry : std::filesystem::directory_iterator(words[1])) well &= turncoat::does_as_named(entry);
    return well ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
