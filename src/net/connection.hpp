// A private channel between a host and the one guest who has proved that they know the code.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "net/invitation.hpp"
#include "net/link.hpp"
#include "net/packet.hpp"

namespace turncoat::net {

/// After this much silence a guest calls again, and a host lets another guest in.
inline constexpr Time silence_of_a_drop{2000};

class Connection {
public:
    virtual ~Connection() = default;

    /// Reads all that has come, and goes on with the handshake. Returns the newest message, if one is new.
    std::optional<std::string> receive();

    /// It is lost if there is nobody to send it to yet.
    void send(std::string_view message);

    /// Since the last message, or nothing before the first.
    std::optional<Time> silence() const;

    /// The median of the latest round trips.
    Time ping() const;

    /// For a guest, why it has given up. For a host, why it last turned away someone who had the code.
    Fault fault() const { return fault_; }

    Link& link() const { return *link_; }
    const std::string& code() const { return code_; }

protected:
    /// The keys of one handshake. Numbers only rise, so a datagram that is recorded and sent again is dropped.
    struct Channel {
        Address partner;
        Key sending;
        Key receiving;
        std::uint32_t sent = 0;
        std::uint32_t received = 0;
    };

    Connection(std::unique_ptr<Link> link, std::string code);

    /// Anything but a sealed message.
    virtual void handle(const Packet& packet, const Datagram& datagram) = 0;
    /// After all that has come is handled.
    virtual void keep_up() {}

    const Key& key() const { return key_; }
    void send_signed(const Address& to, const Packet& packet) const;
    void set_fault(Fault fault) { fault_ = fault; }

    /// It takes over once a message has come through it, or else at once.
    void open_channel(const Address& partner, const Proof& proof, bool as_host);

private:
    std::optional<std::string> unseal(const Sealed& sealed);
    void note_times(std::string_view stamps);

    std::unique_ptr<Link> link_;
    std::string code_;
    Key key_;
    Fault fault_ = Fault::none;
    std::optional<Channel> channel_;
    std::optional<Channel> next_channel_;
    std::optional<Time> heard_at_;
    std::uint32_t stamp_heard_ = 0;
    std::array<Time, 31> round_trips_{};
    std::size_t trips_made_ = 0;
};

/// With a `listing`, it tells that name to anyone on the local network who asks.
std::unique_ptr<Connection> host_connection(std::unique_ptr<Link> link, std::string code, GameIdentity game,
                                            std::optional<std::string> listing = {});
std::unique_ptr<Connection> guest_connection(std::unique_ptr<Link> link, std::string code, GameIdentity game);

}  // namespace turncoat::net
