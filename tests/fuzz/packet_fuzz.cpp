// A datagram, from a stranger and then from a partner who has the code. What is read writes back as it came.
#include "core/error.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"
#include "net/match.hpp"
#include "net/rollback.hpp"
#include "support/fake_network.hpp"

namespace turncoat {
namespace {

const LoadedGameplay& gameplay() {
    static const LoadedGameplay loaded = load_gameplay(small_game());
    return loaded;
}

void tell_a_host(std::string_view bytes) {
    FakeNetwork network;
    network.tapped = true;
    const auto host = net::host_connection(network.host("code", false), "code", {}, "A name");
    network.deliver({"10.0.0.1:1", FakeNetwork::host_address, std::string(bytes)});
    insist(!host->receive() && !host->silence(), "a stranger is not heard");
    insist(network.log.size() <= 2 && network.log.back().bytes.size() <= bytes.size(), "no answer is longer");
}

void play_on(const net::RunState& state, PlayerIndex seat) {
    const World confirmed(gameplay().definitions, {.mode = "test", .players = seat_count});
    net::InputExchange exchange(seat, state.revision);
    net::Rollback rollback(confirmed);
    rollback.step(exchange.log());
    exchange.read(state);
    exchange.add({});
    rollback.correct(confirmed, exchange.log());
    insist(seat != 0 || exchange.log().length(0) == 1, "nobody else gives the host's inputs");
    net::Message answer;
    answer.run = exchange.write();
    insist(net::read_message(net::write_message(answer)).has_value(), "the answer can be read");
}

}  // namespace

void fuzz(std::string_view input) {
    tell_a_host(input);
    net::find_invitation(input);
    const std::optional<net::Message> message = net::read_message(input);
    if (!message && !net::read_packet(input)) throw Error("it is neither a packet nor a message");
    if (!message) return;
    const std::string written = net::write_message(*message);
    insist(net::write_message(net::read_message(written).value_or(net::Message{})) == written, "it reads back");
    for (PlayerIndex seat = 0; message->run && seat < seat_count; ++seat) play_on(*message->run, seat);
    if (message->proposal) World(gameplay().definitions, message->proposal->options).step({});
}

}  // namespace turncoat
