// What every fuzz target shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "content/files/archive.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace turncoat {

/// Each target defines it. It may refuse the input by throwing an Error, and anything else that goes wrong is a
/// finding.
void fuzz(std::string_view input);

/// A finding, unless it holds.
void insist(bool holds, const char* promise);

/// Several files in one input. A line `==> PATH` starts each, and what comes before any such line is `first_path`.
Archive unbundle(std::string_view input, const std::string& first_path);

}  // namespace turncoat
