// Real sockets, on loopback.
#include "net/udp/udp_network.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"

namespace turncoat::net {
namespace {

Datagram next_at(Link& link) {
    link.wait(Time(5000));
    return link.receive().value_or(Datagram{});
}

void check_both_ways(Link& host) {
    const std::unique_ptr<Link> guest = link_to_host(host.host_addresses());
    CHECK(!host.receive());
    guest->send(guest->host_addresses().at(0), "ahoy");
    const Datagram call = next_at(host);
    CHECK(call.bytes == "ahoy");
    host.send(call.from, std::string(largest_datagram, 'x'));
    CHECK(next_at(*guest).bytes.size() == largest_datagram);
    CHECK_THROWS_WITH_AS(listen_at(host.host_addresses().at(0)), doctest::Contains("cannot listen at"), Error);
}

TEST_CASE("datagrams cross over IPv4, and over IPv6 where the system has it") {
    check_both_ways(*listen_at("127.0.0.1:0"));
    std::unique_ptr<Link> host;
    try {
        host = listen_at("[::1]:0");
    } catch (const Error& error) {
        MESSAGE(error.what());
        return;
    }
    check_both_ways(*host);
}

TEST_CASE("a place needs a port, and an IPv6 address its brackets") {
    for (const char* good : {"10.0.0.1:80", "[::1]:65535", "deck.example:1"}) CHECK(is_place(good, true));
    for (const char* bad : {"", "80", ":80", "10.0.0.1", "10.0.0.1:0", "10.0.0.1:65536", "::1:80", "a:-1", "a:8o"})
        CHECK_MESSAGE(!is_place(bad, true), bad);
    CHECK(is_place("80", false));
}

}  // namespace
}  // namespace turncoat::net
