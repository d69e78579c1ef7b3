// Finds the games on the local network that have a seat free. Joining one still takes its code.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "net/link.hpp"

namespace turncoat::net {

/// Whether it is an IPv4 address that the internet does not route.
bool is_local(const Address& address);

class LocalGames {
public:
    struct Game {
        Address address;
        std::string name;
        Time heard_at;
    };

    explicit LocalGames(std::unique_ptr<Link> link) : link_(std::move(link)) {}

    /// Asks once a second, and forgets those that have stopped answering.
    void update();

    const std::vector<Game>& games() const { return games_; }

private:
    std::unique_ptr<Link> link_;
    std::vector<Game> games_;
    Time next_search_ = Time::min();
};

}  // namespace turncoat::net
