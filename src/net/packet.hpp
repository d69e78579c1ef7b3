// The datagrams of the handshake, and the envelope of all that follows it. docs/netcode.md has the exchange.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "content/gameplay/gameplay.hpp"
#include "net/fault.hpp"

namespace turncoat::net {

/// Raised by any change to a packet or a message. Hello and Refusal never change, so any two versions can tell.
inline constexpr std::uint16_t protocol_version = 1;

inline constexpr std::size_t nonce_bytes = 16;
inline constexpr std::size_t longest_name = 80;  ///< In bytes.

/// What two games must share in order to play alike.
struct GameIdentity {
    /// Line endings and encodings make no difference to it, and nor do art, sound or language.
    static GameIdentity of(const LoadedGameplay& gameplay);

    std::uint64_t release = 0;
    std::uint64_t gameplay = 0;
};

// The first three are signed: their last `tag_bytes` are left for Key::sign to add.
struct Hello {
    std::uint16_t version = protocol_version;
    std::string nonce;
};

struct Challenge {
    std::string nonce;
    std::string cookie;  ///< The host can work it out again, so it keeps nothing.
    std::string host_id;
};

struct Proof {
    std::string nonce;
    std::string cookie;
    std::string guest_id;
    GameIdentity game;
};

struct Refusal {
    std::string nonce;
    Fault why = Fault::none;
};

struct Sealed {
    std::uint32_t number = 0;
    std::string message;
};

/// Asks the hosts on the local network for their Listing.
struct Search {};

struct Listing {
    std::string name;
};

using Packet = std::variant<Hello, Refusal, Challenge, Proof, Sealed, Search, Listing>;

/// A request is padded to be longer than any answer to it.
std::string write_packet(const Packet& packet);

/// Nothing if it is malformed. It checks no signature.
std::optional<Packet> read_packet(std::string_view bytes);

/// As much of a stranger's name as is one line of plain letters.
std::string plain_name(std::string_view name);

}  // namespace turncoat::net
