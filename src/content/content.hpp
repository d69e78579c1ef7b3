// Everything that the game loads, checked as a whole before anything is played.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "content/files/vfs.hpp"
#include "content/gameplay/gameplay.hpp"
#include "content/layout/layout.hpp"
#include "content/text/strings.hpp"

namespace turncoat {

/// `thumb` is laid out for a phone, from screens/thumb/, and is worded for touch, from the strings under [thumb].
enum class ScreenSet : bool { desktop, thumb };

class Content {
public:
    /// Throws an Error at the first mistake, a missing image, sound or string among them.
    explicit Content(Vfs source, std::string language_code = english);
    /// The same game, in other words or on other screens. A run of one can go on in the other.
    Content(const Content& game, std::string language_code, ScreenSet screen_set);

    bool is_same_game(const Content& other) const { return gameplay.definitions == other.gameplay.definitions; }

    /// From screens/NAME.tmx. Throws an Error if there is none.
    const Layout& screen(const std::string& name) const;
    const Layout& scenery(const StageDef& stage) const;

    /// Every file is read to find its title, so that waits until they are first asked for.
    const std::vector<Language>& languages() const;

    Vfs files;
    std::string language;
    ScreenSet screens = ScreenSet::desktop;
    LoadedGameplay gameplay;
    Strings strings;

private:
    void load_layouts();
    const Layout& layout(const std::string& path) const;

    std::map<std::string, Layout> layouts_;
    mutable std::vector<Language> languages_;
};

// The steps of loading that `turncoat check` takes too.

/// Throws an Error unless the image is there, in a format that the game draws.
void require_image(const Vfs& files, const ImageUse& image);

/// Better now than when the boss appears. In a mod, a thing with no title is given its name, with a warning.
void check_titles(const Definitions& definitions, const Vfs& files, Strings& strings,
                  Diagnostics* diagnostics = nullptr);

/// A layout leaves out what it takes for spawns, and on a screen that could only hide a misspelt class.
void refuse_spawns(const tiled::Layer& layer, Diagnostics* diagnostics = nullptr);

}  // namespace turncoat
