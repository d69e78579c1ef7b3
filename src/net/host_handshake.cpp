// The host's side of the handshake. It keeps nothing until a guest has proved both the code and their address.
#include "net/connection.hpp"
#include "net/local_games.hpp"

namespace turncoat::net {
namespace {

class HostConnection final : public Connection {
public:
    HostConnection(std::unique_ptr<Link> link, std::string code, GameIdentity game, std::optional<std::string> listing)
        : Connection(std::move(link), std::move(code)), game_(game), listing_(std::move(listing)) {}

private:
    void handle(const Packet& packet, const Datagram& datagram) override {
        if (const auto* hello = std::get_if<Hello>(&packet)) greet(*hello, datagram);
        if (const auto* proof = std::get_if<Proof>(&packet)) admit(*proof, datagram);
        if (std::holds_alternative<Search>(packet) && listing_ && is_local(datagram.from) && !seat_is_taken())
            link().send(datagram.from, write_packet(Listing{*listing_}));
    }

    void greet(const Hello& hello, const Datagram& datagram) const {
        if (hello.version != protocol_version) {
            link().send(datagram.from, write_packet(Refusal{hello.nonce, Fault::other_version}));
        } else if (!key().has_signed(datagram.bytes)) {
            link().send(datagram.from, write_packet(Refusal{hello.nonce, Fault::wrong_code}));
        } else {
            send_signed(datagram.from, Challenge{hello.nonce, cookies_.tag(caller(hello.nonce, datagram.from)), id_});
        }
    }

    void admit(const Proof& proof, const Datagram& datagram) {
        if (!key().has_signed(datagram.bytes) || !cookies_.has_tag(caller(proof.nonce, datagram.from), proof.cookie))
            return;
        set_fault(objection_to(proof));
        if (fault() != Fault::none) {
            link().send(datagram.from, write_packet(Refusal{proof.nonce, fault()}));
            return;
        }
        // Every cookie so far is now stale, so no proof works twice.
        cookies_ = Key(random_bytes(nonce_bytes));
        guest_id_ = proof.guest_id;
        admitted_at_ = link().now();
        open_channel(datagram.from, proof, true);
    }

    Fault objection_to(const Proof& proof) const {
        if (proof.game.release != game_.release) return Fault::other_version;
        if (proof.game.gameplay != game_.gameplay) return Fault::other_mods;
        return proof.guest_id != guest_id_ && seat_is_taken() ? Fault::full : Fault::none;
    }

    bool seat_is_taken() const {
        return !guest_id_.empty() &&
               std::min(silence().value_or(Time::max()), link().now() - admitted_at_) < silence_of_a_drop;
    }

    static std::string caller(const std::string& nonce, const Address& address) { return nonce + address; }

    GameIdentity game_;
    std::optional<std::string> listing_;
    std::string id_ = random_bytes(nonce_bytes);
    Key cookies_{random_bytes(nonce_bytes)};
    std::string guest_id_;
    Time admitted_at_{};
};

}  // namespace

std::unique_ptr<Connection> host_connection(std::unique_ptr<Link> link, std::string code, GameIdentity game,
                                            std::optional<std::string> listing) {
    return std::make_unique<HostConnection>(std::move(link), std::move(code), game, std::move(listing));
}

}  // namespace turncoat::net
