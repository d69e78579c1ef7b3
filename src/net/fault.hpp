// What can keep two players from flying together.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace turncoat::net {

/// A refusal carries one of the first five by its number, so those never change.
enum class Fault : std::uint8_t {
    none,
    other_version,
    wrong_code,
    other_mods,
    full,
    no_answer,
    no_server,
    flew_on,
    left,
    silent,
    desync,
};

/// Its key under [link-faults] in the strings file.
constexpr std::string_view word_for(Fault fault) {
    constexpr std::array words{"",          "other-version", "wrong-code", "other-mods", "full",  "no-answer",
                               "no-server", "flew-on",       "left",       "silent",     "desync"};
    return words[static_cast<std::size_t>(fault)];
}

}  // namespace turncoat::net
