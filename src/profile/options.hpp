// What the player can choose on the Options screen.
#pragma once

namespace turncoat {

struct Options {
    bool rewind = false;

    bool operator==(const Options&) const = default;
};

/// Calls `visit(name, member)` for each option. The name is its key in settings.toml and its row on the screen, so a
/// new option is a member above, a line here, and a row in the map.
void for_each_option(auto visit) {
    visit("rewind", &Options::rewind);
}

}  // namespace turncoat
