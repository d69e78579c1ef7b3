// The code that lets a guest in, and the text that a host sends to a friend.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/crypto.hpp"
#include "net/link.hpp"

namespace turncoat::net {

/// Of five bits each.
inline constexpr std::size_t code_letters = 16;

/// Such as "7K2M-Q9XD-04TB-HW6F".
std::string new_code();

/// Without what someone who copies it may change: case, spaces, dashes, and letters that look like 0 and 1.
std::string plain_code(std::string_view typed);

Key key_of(std::string_view code);

/// What a browser's host is called on the signalling server, which cannot work the code out from it.
std::string room_of(std::string_view code);

struct Invitation {
    std::string code;
    std::vector<Address> addresses{};  ///< None for a browser's.

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// "turncoat://CODE@ADDRESS,ADDRESS", or with no addresses "#join=CODE", which goes after the page's own address.
std::string to_text(const Invitation& invitation);

/// Finds either kind, with whatever was copied around it.
std::optional<Invitation> find_invitation(std::string_view text);

}  // namespace turncoat::net
