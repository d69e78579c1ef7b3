// What the player has chosen: on the Options screen, and for their last run.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

/// The controls that differ from the defaults: "solo.keys.fire" → {"Z", "Space"}. Only the platform knows the names.
using Rebindings = std::map<std::string, std::vector<std::string>>;

/// Numbers are percentages unless they say otherwise.
struct Options {
    bool rewind = false;
    bool radio = true;
    std::string language{};  ///< The name of a strings file. Empty, or one that is not there, follows the system.

    bool fullscreen = false;
    bool vsync = true;
    int rotation = 0;              ///< Of the picture, in degrees clockwise.
    std::string screens = "auto";  ///< Those for thumbs are the automatic choice in a browser that is worked by touch.

    int volume = 100;
    int music_volume = 100;
    int effects_volume = 100;

    int dead_zone = 25;
    int rumble = 100;
    bool auto_fire = false;
    bool toggle_fire = false;
    bool toggle_focus = false;

    int game_speed = 100;
    std::string palette = "standard";
    int dimming = 0;
    int shake = 100;
    int flashes = 100;
    int particles = 100;

    Rebindings controls{};

    // Where the window last stood when it was not full screen, in the desktop's points. A width of 0 leaves it open.
    int window_x = 0;
    int window_y = 0;
    int window_width = 0;
    int window_height = 0;

    // What the launch screen and the records offer first. Empty, or a name that the content lacks, is the default.
    std::string flagship{};
    std::string difficulty{};
    std::string name{};

    std::vector<std::string> mods{};  ///< Those that are on, in order: a name in the mods folder, or a whole path.
    std::vector<std::string> mod_titles{};  ///< "NAME/TITLE" for each that keeps its records under its title.

    bool operator==(const Options&) const = default;

    /// Whether a run that is played with these is easier than one that is not. Rewinding counts only once it is used.
    bool assists() const { return game_speed < 100; }
};

// The values that an option can take.
struct OnOrOff {};
struct AnyText {};
struct IntRange {
    int least;
    int most;
    int step;  ///< On the screen. A file may hold any number in the range, unless `exact`.
    bool exact = false;
};
struct NameList {};

struct OneOf {
    std::span<const std::string_view> names;
};

inline constexpr std::array<std::string_view, 3> screen_set_names{"auto", "desktop", "thumb"};
inline constexpr std::array<std::string_view, 4> palette_names{"standard", "protan", "deutan", "tritan"};

/// Calls `visit(name, member, values)` for each option. The name is its key in settings.toml and its row on the screen.
void for_each_option(auto visit) {
    constexpr IntRange percent{0, 100, 10};
    visit("rewind", &Options::rewind, OnOrOff{});
    visit("radio", &Options::radio, OnOrOff{});
    visit("language", &Options::language, AnyText{});
    visit("fullscreen", &Options::fullscreen, OnOrOff{});
    visit("vsync", &Options::vsync, OnOrOff{});
    visit("rotation", &Options::rotation, IntRange{0, 270, 90, true});
    visit("screens", &Options::screens, OneOf{screen_set_names});
    visit("volume", &Options::volume, percent);
    visit("music_volume", &Options::music_volume, percent);
    visit("effects_volume", &Options::effects_volume, percent);
    visit("dead_zone", &Options::dead_zone, IntRange{0, 80, 5});
    visit("rumble", &Options::rumble, percent);
    visit("auto_fire", &Options::auto_fire, OnOrOff{});
    visit("toggle_fire", &Options::toggle_fire, OnOrOff{});
    visit("toggle_focus", &Options::toggle_focus, OnOrOff{});
    visit("game_speed", &Options::game_speed, IntRange{50, 100, 10});
    visit("palette", &Options::palette, OneOf{palette_names});
    visit("dimming", &Options::dimming, percent);
    visit("shake", &Options::shake, percent);
    visit("flashes", &Options::flashes, percent);
    visit("particles", &Options::particles, percent);
}

/// The same for every value but the controls in settings.toml.
void for_each_setting(auto visit) {
    constexpr int farthest = 1 << 20;
    for_each_option(visit);
    visit("window_x", &Options::window_x, IntRange{-farthest, farthest, 1});
    visit("window_y", &Options::window_y, IntRange{-farthest, farthest, 1});
    visit("window_width", &Options::window_width, IntRange{0, farthest, 1});
    visit("window_height", &Options::window_height, IntRange{0, farthest, 1});
    visit("flagship", &Options::flagship, AnyText{});
    visit("difficulty", &Options::difficulty, AnyText{});
    visit("name", &Options::name, AnyText{});
    visit("mods", &Options::mods, NameList{});
    visit("mod_titles", &Options::mod_titles, NameList{});
}

}  // namespace turncoat
