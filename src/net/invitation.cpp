#include "net/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace turncoat::net {
namespace {

constexpr std::string_view scheme = "turncoat://";
constexpr std::string_view fragment = "#join=";
constexpr std::string_view code_signs = "abcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t most_addresses = 4;

std::string_view take_while(std::string_view& text, std::string_view signs) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(signs));
    text.remove_prefix(taken.size());
    return taken;
}

std::vector<Address> take_addresses(std::string_view text) {
    const std::string_view listed = take_while(text, std::string(code_signs) + ".:,[]");
    // Each ends in its port, so anything after that is the sentence around it.
    std::vector<Address> addresses = comma_list(listed.substr(0, listed.find_last_of("0123456789") + 1));
    std::erase_if(addresses, [](const Address& address) { return address.find(':') == Address::npos; });
    addresses.resize(std::min(addresses.size(), most_addresses));
    return addresses;
}

}  // namespace

std::string new_code() {
    constexpr std::string_view crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    std::string code;
    for (const char byte : random_bytes(code_letters)) {
        if (code.size() % 5 == 4) code += '-';
        code += crockford[static_cast<unsigned char>(byte) % crockford.size()];
    }
    return code;
}

std::string plain_code(std::string_view typed) {
    std::string code = lower_case(trimmed(typed));
    std::erase_if(code, [](char sign) { return sign == ' ' || sign == '-'; });
    std::ranges::replace(code, 'o', '0');
    std::ranges::replace_if(code, [](char sign) { return sign == 'i' || sign == 'l'; }, '1');
    return code;
}

Key key_of(std::string_view code) {
    return Key("turncoat code " + plain_code(code));
}

std::string room_of(std::string_view code) {
    std::string room = "turncoat-";
    for (const char byte : key_of(code).derive("room").tag({}))
        room += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return room;
}

std::string to_text(const Invitation& invitation) {
    if (invitation.addresses.empty()) return std::string(fragment) + invitation.code;
    return fmt::format("{}{}@{}", scheme, invitation.code, fmt::join(invitation.addresses, ","));
}

std::optional<Invitation> find_invitation(std::string_view text) {
    const std::string lowered = lower_case(text);
    for (const std::string_view mark : {scheme, fragment}) {
        const std::size_t start = lowered.find(mark);
        if (start == std::string::npos) continue;
        std::string_view rest = std::string_view(lowered).substr(start + mark.size());
        Invitation invitation{plain_code(take_while(rest, code_signs))};
        if (mark == scheme && rest.starts_with('@')) invitation.addresses = take_addresses(rest.substr(1));
        if (!invitation.code.empty() && (mark == fragment || !invitation.addresses.empty())) return invitation;
    }
    return std::nullopt;
}

}  // namespace turncoat::net
