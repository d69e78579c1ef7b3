// What the player has chosen: on the Options screen, and for their last run.
#pragma once

#include <string>

namespace turncoat {

struct Options {
    bool rewind = false;

    // What the launch screen offers first. Empty, or a name that the content lacks, stands for the default.
    std::string flagship{};
    std::string difficulty{};

    bool operator==(const Options&) const = default;
};

/// Calls `visit(name, member)` for each option. The name is its key in settings.toml and its row on the screen, so a
/// new option is a member above, a line here, and a row in the map.
void for_each_option(auto visit) {
    visit("rewind", &Options::rewind);
}

/// The same for all that is kept in settings.toml.
void for_each_setting(auto visit) {
    for_each_option(visit);
    visit("flagship", &Options::flagship);
    visit("difficulty", &Options::difficulty);
}

}  // namespace turncoat
