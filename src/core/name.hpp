// A string reduced to one number, so that objects can carry and compare names without allocating.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

#include "core/hash.hpp"

namespace turncoat {

/// The 64-bit FNV-1a hash of its text. That needs no global table, and is the same in every run.
/// The empty string is the same as no name.
class Name {
public:
    /// For unordered containers.
    struct Hash {
        std::size_t operator()(Name name) const noexcept { return static_cast<std::size_t>(name.value_); }
    };

    constexpr Name() = default;
    constexpr Name(const char* text) : Name(std::string_view(text)) {}
    constexpr explicit Name(std::string_view text) : value_(text.empty() ? 0 : 0xcbf29ce484222325U) {
        for (const char letter : text) value_ = (value_ ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    }

    friend constexpr auto operator<=>(Name, Name) = default;
    constexpr explicit operator bool() const { return value_ != 0; }
    constexpr std::uint64_t value() const { return value_; }
    constexpr void hash(Hasher& hasher) const { hasher.add(value_); }

private:
    std::uint64_t value_ = 0;
};

}  // namespace turncoat
