// What the lobby and the runs that it launches share. The link closes when the last of them lets go.
#pragma once

#include <memory>
#include <string>

#include "content/text/strings.hpp"
#include "net/match.hpp"
#include "session/online_run.hpp"

namespace turncoat {

struct Meeting {
    std::unique_ptr<net::Match> match;
    bool from_menu = false;  ///< Otherwise from the command line, so its first run needs no word from the player.
    std::string pilot{};
    std::string strategy{};
    std::shared_ptr<OnlineRun::Tally> tally{};  ///< Where the latest run's is to be left, if anyone wants it.
    int runs = 0;
};

/// Someone who has given no name is known by their seat.
inline std::string name_of(const Strings& strings, const net::Member& member, PlayerIndex seat) {
    if (!member.name.empty()) return member.name;
    return fill_placeholders(strings["lobby.unnamed"], {{"value", std::to_string(seat + 1)}});
}

}  // namespace turncoat
