#include "fuzz/fuzzing.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "core/error.hpp"

namespace turncoat {

void insist(bool holds, const char* promise) {
    if (holds) return;
    std::cerr << "broken: " << promise << '\n';
    std::abort();
}

Archive unbundle(std::string_view input, const std::string& first_path) {
    constexpr std::string_view mark = "\n==> ";
    const auto take_until = [&input](std::string_view end) {
        const std::string_view taken = input.substr(0, input.find(end));
        input.remove_prefix(std::min(input.size(), taken.size() + end.size()));
        return std::string(taken);
    };
    Archive files;
    if (std::string first = take_until(mark); !first.empty()) files[first_path] = std::move(first);
    while (!input.empty()) {
        const std::string path = take_until("\n");
        files[path] = take_until(mark);
    }
    return files;
}

}  // namespace turncoat

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        turncoat::fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const turncoat::Error& error) {
        const std::string_view message = error.what();
        turncoat::insist(!message.empty() && message.find('\n') == std::string_view::npos, "a refusal is one line");
    }
    return 0;
}
