#include "net/connection.hpp"

#include <algorithm>
#include <utility>

#include "replay/bytes.hpp"

namespace turncoat::net {
namespace {

// So that a flood costs a frame a few milliseconds, and no more.
constexpr int most_datagrams_at_once = 2048;

// When the message was sent, and the receiver's latest such stamp plus the time for which the sender has had it.
constexpr std::size_t stamp_bytes = 2 * sizeof(std::uint32_t);

std::uint32_t stamp_of(Time time) {
    return static_cast<std::uint32_t>(time.count());
}

}  // namespace

Connection::Connection(std::unique_ptr<Link> link, std::string code)
    : link_(std::move(link)), code_(std::move(code)), key_(key_of(code_)) {}

std::optional<std::string> Connection::receive() {
    std::optional<std::string> newest;
    for (int count = 0; count < most_datagrams_at_once; ++count) {
        const std::optional<Datagram> datagram = link_->receive();
        if (!datagram) break;
        const std::optional<Packet> packet = read_packet(datagram->bytes);
        if (!packet) continue;
        if (const auto* sealed = std::get_if<Sealed>(&*packet)) {
            if (std::optional<std::string> message = unseal(*sealed)) newest = std::move(message);
        } else {
            handle(*packet, *datagram);
        }
    }
    if (newest) {
        note_times(*newest);
        newest->erase(0, stamp_bytes);
    }
    keep_up();
    return newest;
}

std::optional<std::string> Connection::unseal(const Sealed& sealed) {
    if (next_channel_ && next_channel_->receiving.open(sealed.number, sealed.message))
        channel_ = std::exchange(next_channel_, std::nullopt);
    if (!channel_ || sealed.number <= channel_->received) return std::nullopt;
    std::optional<std::string> message = channel_->receiving.open(sealed.number, sealed.message);
    if (!message || message->size() < stamp_bytes) return std::nullopt;
    channel_->received = sealed.number;
    return message;
}

void Connection::note_times(std::string_view stamps) {
    heard_at_ = link_->now();
    stamp_heard_ = take<std::uint32_t>(stamps);
    if (const auto echo = take<std::uint32_t>(stamps); echo != 0) {
        const auto trip = static_cast<std::int32_t>(stamp_of(link_->now()) - echo);
        round_trips_[trips_made_++ % round_trips_.size()] = Time(std::clamp(trip, 0, 9999));
    }
}

void Connection::send(std::string_view message) {
    if (!channel_) return;
    std::string stamped;
    append(stamped, stamp_of(link_->now()));
    append(stamped, channel_->received > 0 ? stamp_heard_ + stamp_of(silence().value_or(Time{})) : 0U);
    stamped += message;
    const std::uint32_t number = ++channel_->sent;
    link_->send(channel_->partner, write_packet(Sealed{number, channel_->sending.seal(number, stamped)}));
}

std::optional<Time> Connection::silence() const {
    return heard_at_ ? std::optional(link_->now() - *heard_at_) : std::nullopt;
}

Time Connection::ping() const {
    auto trips = round_trips_;
    const auto made = std::span(trips).first(std::min(trips_made_, trips.size()));
    if (made.empty()) return {};
    const auto middle = made.begin() + std::ssize(made) / 2;
    std::ranges::nth_element(made, middle);
    return *middle;
}

void Connection::send_signed(const Address& to, const Packet& packet) const {
    link_->send(to, key_.sign(write_packet(packet)));
}

void Connection::open_channel(const Address& partner, const Proof& proof, bool as_host) {
    const Key shared = key_.derive("channel" + proof.nonce + proof.cookie);
    (as_host ? channel_ : next_channel_) =
        Channel{partner, shared.derive(as_host ? "host" : "guest"), shared.derive(as_host ? "guest" : "host")};
}

}  // namespace turncoat::net
