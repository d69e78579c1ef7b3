#include "net/message.hpp"

#include <limits>

#include "net/packet.hpp"
#include "net/wire.hpp"

namespace turncoat::net {
namespace {

constexpr std::size_t longest_word = 64;
constexpr std::size_t most_allies = 32;
// With the longest name and the most inputs, it still fits a datagram.
constexpr std::size_t largest_proposal = 380;

void flag_field(auto& wire, auto& value) {
    wire.template number<std::uint8_t>(value, true);
}

void tick_field(auto& wire, auto& value) {
    // Inputs are given a few ticks ahead.
    wire.template number<std::uint32_t>(value, longest_replay + ticks_per_second);
}

void revision_field(auto& wire, auto& value) {
    wire.template number<std::uint16_t>(value, std::numeric_limits<std::uint16_t>::max());
}

void bits_field(auto& wire, auto& value) {
    wire.template number<std::uint64_t>(value, std::numeric_limits<std::uint64_t>::max());
}

void member_fields(auto& wire, auto& member) {
    wire.text(member.name, longest_name);
    wire.text(member.ship, longest_word);
    flag_field(wire, member.piloted);
    revision_field(wire, member.ready_for);
    wire.template number<std::uint8_t>(member.signal, quick_signals.size() - 1);
    wire.template number<std::uint8_t>(member.signals_sent, std::uint8_t{255});
}

void option_fields(auto& wire, auto& options) {
    for (auto* word :
         {&options.mode, &options.difficulty, &options.ship, &options.second_ship, &options.attack, &options.start})
        wire.text(*word, longest_word);
    bits_field(wire, options.seed);
    flag_field(wire, options.continues);
    flag_field(wire, options.onwards);
    wire.template number<std::uint16_t>(options.tier, 999);
    wire.optional(options.stage, [&](auto& stage) { wire.template number<std::uint16_t>(stage, 999); });
    wire.optional(options.bullets,
                  [&](auto& bullets) { wire.template number<std::uint32_t>(bullets, Respawn::most_bullets); });
    wire.list(options.fleet, most_allies, [&](auto& ally) { wire.text(ally, longest_word); });
}

void input_fields(auto& wire, auto& runs) {
    tick_field(wire, runs.first);
    wire.list(runs.entries, InputRuns::most, [&](auto& entry) {
        wire.template number<std::uint8_t>(entry.ticks, std::uint8_t{255});
        // Not Button::away, which is for the one who stays to press.
        wire.template number<std::uint8_t>(entry.input.buttons, std::uint8_t{63});
        auto stick = stick_byte(entry.input);
        wire.template number<std::uint8_t>(stick, largest_stick_byte);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(entry)>>) set_stick(entry.input, stick);
    });
}

void message_fields(auto& wire, auto& message) {
    flag_field(wire, message.leaving);
    member_fields(wire, message.member);
    wire.optional(message.proposal, [&](auto& proposal) {
        option_fields(wire, proposal.options);
        tick_field(wire, proposal.last_tick);
        flag_field(wire, proposal.story);
        revision_field(wire, proposal.revision);
        flag_field(wire, proposal.launched);
    });
    wire.optional(message.run, [&](auto& run) {
        revision_field(wire, run.revision);
        wire.template number<std::uint8_t>(run.activity, Activity::desynced);
        for (auto* tick : {&run.tick, &run.tick_heard, &run.held[0], &run.held[1], &run.checksum.tick})
            tick_field(wire, *tick);
        bits_field(wire, run.checksum.hash);
        for (auto& runs : run.inputs) input_fields(wire, runs);
    });
}

}  // namespace

bool can_be_proposed(const RunOptions& options) {
    WireWriter wire;
    option_fields(wire, options);
    return options.fleet.size() <= most_allies && wire.bytes.size() + 2 * longest_word <= largest_proposal;
}

std::string write_message(const Message& message) {
    WireWriter wire;
    message_fields(wire, message);
    return wire.bytes;
}

std::optional<Message> read_message(std::string_view bytes) {
    WireReader wire(bytes);
    Message message;
    message_fields(wire, message);
    if (!wire.whole()) return std::nullopt;
    message.member.name = plain_name(message.member.name);
    if (message.proposal) message.proposal->options.players = seat_count;
    return message;
}

}  // namespace turncoat::net
