// The guest's side of the handshake. It calls again whenever the host falls silent, since its own address may have
// changed.
#include "net/connection.hpp"

namespace turncoat::net {
namespace {

constexpr Time between_calls{200};
constexpr Time patience{12'000};
// A refusal is not signed, and another of the invitation's addresses may yet answer.
constexpr Time patience_after_refusal{1000};
// The guest in the seat may be this player's own game, from before a crash.
constexpr Time patience_for_a_seat = 2 * silence_of_a_drop;

class GuestConnection final : public Connection {
public:
    GuestConnection(std::unique_ptr<Link> opened, std::string code, GameIdentity game)
        : Connection(std::move(opened), std::move(code)), proof_{.guest_id = random_bytes(nonce_bytes), .game = game} {}

private:
    void handle(const Packet& packet, const Datagram& datagram) override {
        const auto* challenge = std::get_if<Challenge>(&packet);
        if (challenge && challenge->nonce == proof_.nonce && !answered_by_ && key().has_signed(datagram.bytes))
            answer(*challenge, datagram.from);
        const auto* refusal = std::get_if<Refusal>(&packet);
        if (refusal && refusal->nonce == proof_.nonce && refusal->why != Fault::none) {
            reason_ = refusal->why;
            const Time more = reason_ == Fault::full ? patience_for_a_seat : patience_after_refusal;
            gives_up_at_ = std::min(gives_up_at_, link().now() + more);
        }
    }

    void answer(const Challenge& challenge, const Address& host) {
        // A game that has been started again with the same code knows nothing of this guest's run.
        if (silence() && challenge.host_id != host_id_) {
            set_fault(Fault::left);
            return;
        }
        host_id_ = challenge.host_id;
        answered_by_ = host;
        proof_.cookie = challenge.cookie;
        open_channel(host, proof_, false);
        next_call_ = link().now();
        next_attempt_ = link().now() + silence_of_a_drop;
    }

    void keep_up() override {
        const Time now = link().now();
        if (fault() != Fault::none || silence().value_or(Time::max()) < silence_of_a_drop) return;
        if (proof_.nonce.empty()) gives_up_at_ = now + patience;
        if (!silence() && now >= gives_up_at_) {
            set_fault(reason_);
            return;
        }
        if (proof_.nonce.empty() || (answered_by_ && now >= next_attempt_)) {
            proof_.nonce = random_bytes(nonce_bytes);
            answered_by_.reset();
        }
        if (now < next_call_) return;
        next_call_ = now + between_calls;
        if (answered_by_) {
            send_signed(*answered_by_, proof_);
        } else {
            for (const Address& host : link().host_addresses()) send_signed(host, Hello{.nonce = proof_.nonce});
        }
    }

    Proof proof_;
    std::string host_id_;
    std::optional<Address> answered_by_;
    Fault reason_ = Fault::no_answer;
    Time next_call_ = Time::min();
    Time next_attempt_{};
    Time gives_up_at_ = Time::max();
};

}  // namespace

std::unique_ptr<Connection> guest_connection(std::unique_ptr<Link> link, std::string code, GameIdentity game) {
    return std::make_unique<GuestConnection>(std::move(link), std::move(code), game);
}

}  // namespace turncoat::net
