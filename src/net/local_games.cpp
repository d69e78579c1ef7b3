#include "net/local_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "net/packet.hpp"

namespace turncoat::net {

bool is_local(const Address& address) {
    for (int block = 16; block < 32; ++block) {
        if (address.starts_with(fmt::format("172.{}.", block))) return true;
    }
    return std::ranges::any_of(std::array{"10.", "127.", "169.254.", "192.168."},
                               [&](const char* start) { return address.starts_with(start); });
}

void LocalGames::update() {
    constexpr Time between_searches{1000};
    constexpr std::size_t most_games = 16;
    const Time now = link_->now();
    if (now >= next_search_) {
        next_search_ = now + between_searches;
        for (const Address& everyone : link_->host_addresses()) link_->send(everyone, write_packet(Search{}));
    }
    for (std::size_t count = 0; count < 4 * most_games; ++count) {
        const std::optional<Datagram> datagram = link_->receive();
        if (!datagram) break;
        const std::optional<Packet> packet = read_packet(datagram->bytes);
        const auto* listing = packet ? std::get_if<Listing>(&*packet) : nullptr;
        if (!listing) continue;
        const Game game{datagram->from, plain_name(listing->name), now};
        if (const auto known = std::ranges::find(games_, game.address, &Game::address); known != games_.end()) {
            *known = game;
        } else if (games_.size() < most_games) {
            games_.push_back(game);
        }
    }
    std::erase_if(games_, [&](const Game& game) { return now - game.heard_at > 3 * between_searches; });
}

}  // namespace turncoat::net
