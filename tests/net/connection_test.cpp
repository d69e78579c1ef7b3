// The handshake, and what it promises about strangers.
#include "net/connection.hpp"

#include <doctest/doctest.h>

#include "net/local_games.hpp"
#include "support/fake_network.hpp"

namespace turncoat::net {
namespace {

const std::string the_code = "7K2M-Q9XD-04TB-HW6F";
constexpr GameIdentity the_game{1, 2};

struct Handshake {
    Handshake() { network.tapped = true; }

    std::unique_ptr<Connection> call(const std::string& code = the_code, GameIdentity game = the_game) {
        return guest_connection(network.search(), code, game);
    }

    void run(int ticks, const std::vector<Connection*>& guests = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            network.tick();
            if (std::optional<std::string> message = host->receive()) host_heard.insert(*message);
            host->send("from the host");
            for (Connection* guest : guests) {
                if (std::optional<std::string> message = guest->receive()) guests_heard.insert(*message);
                guest->send(guest == guests.front() ? "from the guest" : "from another");
            }
        }
    }

    std::vector<FakeNetwork::Sent> sent_to(const Address& address) const {
        std::vector<FakeNetwork::Sent> found = network.log;
        std::erase_if(found, [&](const FakeNetwork::Sent& sent) { return sent.to != address; });
        return found;
    }

    FakeNetwork network;
    std::unique_ptr<Connection> host = host_connection(network.host(the_code, false), the_code, the_game, "Ada");
    std::set<std::string> host_heard;
    std::set<std::string> guests_heard;
};

TEST_CASE_FIXTURE(Handshake, "two who know the code meet over a bad link, and measure its round trip") {
    network.round_trip = Time(150);
    network.jitter = 10;
    network.loss = 0.3f;
    const auto guest = call();
    run(300, {guest.get()});
    CHECK(host_heard == std::set<std::string>{"from the guest"});
    CHECK(guests_heard == std::set<std::string>{"from the host"});
    CHECK(guest->ping() >= Time(150));
    CHECK(host->ping() <= Time(185));
    for (const FakeNetwork::Sent& sent : network.log) {
        for (const std::string& secret : {the_code, plain_code(the_code), std::string("from the")})
            CHECK(sent.bytes.find(secret) == std::string::npos);
    }
}

TEST_CASE_FIXTURE(Handshake, "a guest who is refused is told why, and is never heard") {
    const auto wrong = call("7K2M-Q9XD-04TB-HW6G");
    const auto newer = call(the_code, {9, the_game.gameplay});
    const auto modded = call(the_code, {the_game.release, 9});
    run(90, {wrong.get(), newer.get(), modded.get()});
    CHECK(wrong->fault() == Fault::wrong_code);
    CHECK(newer->fault() == Fault::other_version);
    CHECK(modded->fault() == Fault::other_mods);
    CHECK(host_heard.empty());
    CHECK(guests_heard.empty());
}

TEST_CASE_FIXTURE(Handshake, "another version of the protocol is told so") {
    network.deliver({"stranger", FakeNetwork::host_address, key_of(the_code).sign(write_packet(Hello{2, "nonce"}))});
    run(1);
    REQUIRE(sent_to("stranger").size() == 1);
    CHECK(std::get<Refusal>(read_packet(sent_to("stranger")[0].bytes).value_or(Packet{})).why == Fault::other_version);
}

TEST_CASE_FIXTURE(Handshake, "with no answer a guest gives up") {
    network.cut = true;
    const auto guest = call();
    run(600, {guest.get()});
    CHECK(guest->fault() == Fault::none);
    run(150, {guest.get()});
    CHECK(guest->fault() == Fault::no_answer);
}

TEST_CASE_FIXTURE(Handshake, "the seat is not taken from a guest who is there, but is from one who has gone") {
    const auto first = call();
    run(30, {first.get()});
    const auto second = call();
    run(300, {first.get(), second.get()});
    CHECK(second->fault() == Fault::full);
    CHECK(!host_heard.contains("from another"));

    const auto restarted = call();
    run(200, {second.get(), restarted.get()});
    CHECK(host_heard.contains("from another"));
}

TEST_CASE_FIXTURE(Handshake, "what an eavesdropper sends again or alters is not heard") {
    const auto guest = call();
    run(30, {guest.get()});
    const std::vector<FakeNetwork::Sent> recorded = sent_to(FakeNetwork::host_address);
    run(200);
    host_heard.clear();
    for (FakeNetwork::Sent sent : recorded) {
        network.deliver(sent);
        run(1);
        sent.bytes[5] = '\x7f';
        network.deliver(sent);
        run(1);
    }
    CHECK(host_heard.empty());
    CHECK(host->silence() > Time(4000));
    run(2, {guest.get()});
    CHECK(host_heard.size() == 1);
}

TEST_CASE_FIXTURE(Handshake, "junk gets no answer longer than itself, and does not keep a guest out") {
    Random random;
    const auto junk = [&](std::size_t size) {
        std::string bytes(size, 0);
        for (char& byte : bytes) byte = static_cast<char>(random.between(-128, 127));
        return bytes;
    };
    const Key key = key_of(the_code);
    const std::vector<std::string> shapes{
        key.sign(write_packet(Hello{})), key.sign(write_packet(Proof{})), write_packet(Sealed{~0U, junk(40)}),
        write_packet(Search{}),          write_packet(Refusal{}),         junk(1400)};
    const auto guest = call();
    std::map<Address, std::size_t> asked;
    for (std::size_t i = 0; i < 3000; ++i) {
        std::string bytes = shapes[i % shapes.size()];
        if (i % 5 == 1) bytes.replace(4, 16, junk(16));
        if (i % 5 == 2) bytes.resize(i % bytes.size());
        const Address from = "10.0.0.1:" + std::to_string(i);
        asked[from] = bytes.size();
        network.deliver({from, FakeNetwork::host_address, bytes});
        if (i % 100 == 99) run(1, {guest.get()});
    }
    CHECK(host_heard == std::set<std::string>{"from the guest"});
    int answers = 0;
    for (const FakeNetwork::Sent& sent : network.log) {
        if (!asked.contains(sent.to)) continue;
        ++answers;
        CHECK(sent.bytes.size() <= std::exchange(asked[sent.to], 0));
    }
    CHECK(answers > 300);
}

TEST_CASE_FIXTURE(Handshake, "a game is listed to the local network alone, and only while its seat is free") {
    LocalGames near(network.search());
    LocalGames far(network.link_at("203.0.113.9:1"));
    const auto search = [&](int ticks, const std::vector<Connection*>& guests) {
        for (int tick = 0; tick < ticks; ++tick) {
            near.update();
            far.update();
            run(1, guests);
        }
    };
    search(5, {});
    REQUIRE(near.games().size() == 1);
    CHECK(near.games()[0].name == "Ada");
    CHECK(far.games().empty());
    const auto guest = call();
    search(240, {guest.get()});
    CHECK(near.games().empty());
}

TEST_CASE("line endings do not make another game, and a changed number does") {
    const auto identity = [](const char* text) {
        return GameIdentity::of({.sources = std::make_shared<Archive>(Archive{{"ships/wasp.toml", text}})}).gameplay;
    };
    CHECK(identity("a = 1\nb = 2\n") == identity("\xef\xbb\xbf"
                                                 "a = 1\r\nb = 2\r\n"));
    CHECK(identity("a = 1\nb = 2\n") != identity("a = 1\nb = 3\n"));
}

}  // namespace
}  // namespace turncoat::net
