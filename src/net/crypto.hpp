// Signing and sealing, with libsodium's BLAKE2b and ChaCha20-Poly1305.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace turncoat::net {

inline constexpr std::size_t tag_bytes = 16;

/// From the system's generator, so nobody can guess them.
std::string random_bytes(std::size_t count);

class Key {
public:
    explicit Key(std::string_view secret);

    /// Another key, which tells nothing about this one.
    Key derive(std::string_view purpose) const;

    /// What only a holder of the key could say about the bytes.
    std::string tag(std::string_view bytes) const;
    bool has_tag(std::string_view bytes, std::string_view claimed) const;

    /// With their tag after them.
    std::string sign(const std::string& bytes) const { return bytes + tag(bytes); }
    bool has_signed(std::string_view bytes) const;

    /// Encrypts and tags. A key must never seal two messages under one number.
    std::string seal(std::uint64_t number, std::string_view message) const;
    std::optional<std::string> open(std::uint64_t number, std::string_view sealed) const;

private:
    Key() = default;

    std::array<unsigned char, 32> bytes_{};
};

}  // namespace turncoat::net
