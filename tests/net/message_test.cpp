#include "net/message.hpp"

#include <doctest/doctest.h>

#include "net/crypto.hpp"
#include "net/link.hpp"
#include "net/packet.hpp"

namespace turncoat::net {
namespace {

Message fullest_message() {
    Proposal proposal{.options = {.mode = "expedition", .stage = 3, .seed = ~0ULL, .continues = true, .tier = 7}};
    for (RunOptions more = proposal.options; can_be_proposed(more); more.fleet.emplace_back("lancer:veteran"))
        proposal.options = more;
    proposal.options.ship = proposal.options.second_ship = std::string(64, 's');
    RunState run{.activity = Activity::paused, .tick = 99, .held = {101, 97}, .checksum = {60, ~0ULL}};
    for (InputRuns& runs : run.inputs) runs.entries.assign(InputRuns::most, {255, {15, 31, 4}});
    std::string name;
    while (name.size() < longest_name) name += "𝄞";
    const Member member{.name = name, .ship = proposal.options.ship, .signal = 8};
    return {.member = member, .proposal = proposal, .run = run};
}

bool is_read_with(const auto& change) {
    Message message;
    change(message);
    return read_message(write_message(message)).has_value();
}

TEST_CASE("the fullest message fits a datagram, and reads back the same") {
    const std::string bytes = write_message(fullest_message());
    const std::string stamps_and_tag(8 + tag_bytes, 0);
    CHECK(write_packet(Sealed{1, bytes + stamps_and_tag}).size() <= largest_datagram);
    const Message read = read_message(bytes).value_or(Message{});
    CHECK(write_message(read) == bytes);
    CHECK(read.proposal.value_or(Proposal{}).options.fleet.size() > 10);
    CHECK(read.run.value_or(RunState{}).inputs[1].entries.at(0).input == PlayerInput{15, 31, 4});
}

TEST_CASE("a message that is cut short, too long or past a limit is refused") {
    const std::string bytes = write_message(fullest_message());
    for (std::size_t size = 0; size < bytes.size(); ++size) CHECK(!read_message(bytes.substr(0, size)));
    CHECK(!read_message(bytes + 'x'));
    CHECK(!is_read_with([](Message& message) { message.member.signal = quick_signals.size(); }));
    CHECK(!is_read_with([](Message& message) { message.run = RunState{.tick = 2 * longest_replay}; }));
    for (const PlayerInput impossible : {PlayerInput{0, 0, 5}, PlayerInput::of_empty_seat()})
        CHECK(!is_read_with([&](Message& message) { message.run.emplace().inputs[0].entries = {{1, impossible}}; }));
}

TEST_CASE("a stranger's name becomes one short line of plain letters") {
    const auto heard = [](const std::string& name) {
        Message message;
        message.member.name = name;
        return read_message(write_message(message)).value_or(Message{}).member.name;
    };
    CHECK(heard("太郎 {value} <b>") == "太郎 {value} <b>");
    CHECK(heard(" A\nd\x1b[2Ja\xff\xe2\x80\xa8 ") == "Ad[2Ja");
    CHECK(heard(std::string(70, 'x')) == std::string(20, 'x'));
}

}  // namespace
}  // namespace turncoat::net
