#include "net/packet.hpp"

#include <limits>

#include "core/encoding.hpp"
#include "core/text.hpp"
#include "net/crypto.hpp"
#include "net/link.hpp"
#include "net/wire.hpp"
#include "replay/replay.hpp"

namespace turncoat::net {
namespace {

constexpr std::string_view packet_mark = "TCN";

template <class Kind>
constexpr bool is_signed = std::same_as<Kind, Hello> || std::same_as<Kind, Challenge> || std::same_as<Kind, Proof>;

template <class Number>
void whole_number(auto& wire, Number& value) {
    using Plain = std::remove_const_t<Number>;
    wire.template number<Plain>(value, std::numeric_limits<Plain>::max());
}

void padding(auto& wire, std::size_t size) {
    std::string unread;  // NOLINT(misc-const-correctness): a reader fills it
    wire.block(unread, size);
}

template <class Held>
void fields(auto& wire, Held& packet) {
    using Kind = std::remove_const_t<Held>;
    if constexpr (requires { packet.nonce; }) wire.block(packet.nonce, nonce_bytes);
    if constexpr (requires { packet.cookie; }) wire.block(packet.cookie, tag_bytes);
    if constexpr (std::same_as<Kind, Hello>) {
        whole_number(wire, packet.version);
        padding(wire, 62);
    } else if constexpr (std::same_as<Kind, Challenge>) {
        wire.block(packet.host_id, nonce_bytes);
    } else if constexpr (std::same_as<Kind, Proof>) {
        wire.block(packet.guest_id, nonce_bytes);
        whole_number(wire, packet.game.release);
        whole_number(wire, packet.game.gameplay);
    } else if constexpr (std::same_as<Kind, Refusal>) {
        wire.template number<std::uint8_t>(packet.why, Fault::full);
    } else if constexpr (std::same_as<Kind, Sealed>) {
        whole_number(wire, packet.number);
        std::size_t size = packet.message.size();  // NOLINT(misc-const-correctness): a reader sets it
        wire.template number<std::uint16_t>(size, largest_datagram);
        wire.block(packet.message, size);
    } else if constexpr (std::same_as<Kind, Search>) {
        padding(wire, longest_name + 16);
    } else {
        wire.text(packet.name, longest_name);
    }
}

template <std::size_t Index = 0>
std::optional<Packet> read_kind(std::size_t kind, WireReader& wire) {
    if constexpr (Index < std::variant_size_v<Packet>) {
        if (kind != Index) return read_kind<Index + 1>(kind, wire);
        std::variant_alternative_t<Index, Packet> packet;
        fields(wire, packet);
        if (is_signed<decltype(packet)>) padding(wire, tag_bytes);
        if (wire.whole()) return packet;
    }
    return std::nullopt;
}

// Controls, and the marks that break a line or turn the writing round.
bool is_unprintable(char32_t letter) {
    return letter < 0x20 || (letter >= 0x7f && letter <= 0x9f) || (letter >= 0x200b && letter <= 0x200f) ||
           (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2060 && letter <= 0x206f) || letter == not_a_letter;
}

}  // namespace

GameIdentity GameIdentity::of(const LoadedGameplay& gameplay) {
    Hasher release;
    release.add(Name(TURNCOAT_VERSION), rules_version);
    Hasher files;
    for (const auto& [path, bytes] : *gameplay.sources) files.add(Name(path), Name(decode_file(bytes)));
    return {release.value(), files.value()};
}

std::string write_packet(const Packet& packet) {
    WireWriter wire{std::string(packet_mark) + static_cast<char>(packet.index())};
    std::visit([&](const auto& kind) { fields(wire, kind); }, packet);
    return wire.bytes;
}

std::optional<Packet> read_packet(std::string_view bytes) {
    if (bytes.size() <= packet_mark.size() || bytes.size() > largest_datagram || !bytes.starts_with(packet_mark))
        return std::nullopt;
    WireReader wire(bytes.substr(packet_mark.size() + 1));
    return read_kind(static_cast<unsigned char>(bytes[packet_mark.size()]), wire);
}

std::string plain_name(std::string_view name) {
    std::u32string letters = decode_utf8(name);
    std::erase_if(letters, is_unprintable);
    return std::string(trimmed(first_letters(encode_utf8(letters), longest_name / 4)));
}

}  // namespace turncoat::net
