// All that the protocol needs of a network: datagrams, which may be lost, repeated or out of order.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat::net {

using Time = std::chrono::milliseconds;

/// Only its link knows what it means. Over UDP it is "192.0.2.7:47470" or "[2001:db8::7]:47470".
using Address = std::string;

/// It crosses any path whole, with room for a data channel's own headers.
inline constexpr std::size_t largest_datagram = 1150;

struct Datagram {
    Address from;
    std::string bytes;
};

/// How far a link has got with whatever stands between it and the other player.
enum class Reach : std::uint8_t { direct, asking_router, port_opened, port_refused, no_server };

class Link {
public:
    virtual ~Link() = default;

    /// A link has its own clock, so that a test can simulate both.
    virtual Time now() const = 0;

    /// Neither waits, and a failure is only a lost datagram.
    virtual void send(const Address& to, std::string_view bytes) = 0;
    virtual std::optional<Datagram> receive() = 0;

    /// Until a datagram has come, or that long at most.
    virtual void wait(Time /*longest*/) {}

    /// Where the host may be found. A guest calls them all.
    virtual std::vector<Address> host_addresses() const = 0;

    virtual Reach reach() const { return Reach::direct; }
};

struct Invitation;

/// Opens links for the menus. Until one of these is called, nothing listens and nothing is sent.
/// Each throws an Error if the system refuses.
class Network {
public:
    virtual ~Network() = default;

    virtual std::unique_ptr<Link> host(const std::string& code, bool ask_router) = 0;
    virtual std::unique_ptr<Link> join(const Invitation& invitation) = 0;

    /// A link to every host on the local network. Null in a browser, where the code alone finds the host.
    virtual std::unique_ptr<Link> search() = 0;
};

}  // namespace turncoat::net
