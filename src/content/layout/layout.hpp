// A screen, or a stage's scenery, as a tree of plain records made from a Tiled map.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/layout/animation.hpp"
#include "content/layout/layout_mode.hpp"
#include "content/text/strings.hpp"
#include "content/tiled/tiled.hpp"
#include "object/tint_animation.hpp"

namespace turncoat {

/// The class of an object that is a sound. Any other class makes it a spawn.
inline constexpr std::string_view sound_class = "sound";

struct LayoutNode {
    /// A group is a layer, or an object that draws nothing and marks a place or an area.
    enum class Type : std::uint8_t { group, picture, tiles, text, sound };

    Type type = Type::group;
    std::string name;
    Vec2 offset;  ///< Of its anchor, from its parent.
    Vec2 size;
    Transform pose;
    SpriteDef look;
    std::optional<TintAnimation> pulse;
    float spin = 0;  ///< Degrees a tick.
    Animation animation;
    LayoutOverrides fittings{};
    bool covers = false;  ///< A picture that is stretched over the whole window.

    std::string file;                         ///< A picture's or a sound's.
    std::optional<SheetSlicing> slicing;      ///< If a picture is only part of its file.
    std::shared_ptr<const tiled::Tile> tile;  ///< If a picture is animated.
    std::shared_ptr<const tiled::Grid> grid;  ///< A tile layer's.
    std::string text;                         ///< From the strings file, with its blanks still open.
    TextStyle style;
    bool wraps = false;    ///< To the width of its box.
    bool reflows = false;  ///< Its string's own line breaks give way to those of the box.
    bool shrinks = true;   ///< To stay in its box.
    float volume = 1;
    int priority = 0;

    // For layers of scenery.
    Vec2 parallax{1, 1};
    Vec2 drift;  ///< Units a tick.
    bool repeat_x = false;
    bool repeat_y = false;

    std::vector<LayoutNode> children;
    int drawn_copies = 0;  ///< How many of them are its `copies`.
};

struct Layout {
    std::string file;  ///< For messages.
    Vec2 size;
    LayoutNode root;
    Vec2 parallax_origin;
    float top = 0;  ///< Less than 0 if an infinite map has tiles above its origin.
};

/// Takes the pictures, text, sounds and areas of a map, and leaves its spawns and paths.
/// Throws an Error if it needs a file or a string that is not there.
Layout make_layout(const tiled::Map& map, const Vfs& files, const Strings& strings);

/// Takes the tiles, pictures and text of any map, whatever its classes and properties. It is moved and sized so that
/// it just covers the picture that Tiled would export. Throws an Error if an image is not there.
Layout layout_for_viewing(const tiled::Map& map, const Vfs& files);

/// A file on the disk as a path within some Vfs, from where it can refer to anything on the same drive.
std::pair<Vfs, std::string> open_loose_file(const std::filesystem::path& path);

}  // namespace turncoat
