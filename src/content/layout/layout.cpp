#include "content/layout/layout.hpp"

#include <fmt/format.h>

#include <set>

#include "content/parse/sprite_style.hpp"
#include "content/tiled/tile_placement.hpp"
#include "core/angle.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

std::string key_in(std::size_t form, std::string_view key) {
    return form == 0 ? std::string(key) : (std::string(form_names.at(form)) += '_') += key;
}

// The map itself is the wide form, so only the others say where things go.
LayoutOverrides read_fittings(TableReader& fields) {
    LayoutOverrides fittings;
    for (std::size_t form = 0; form < fittings.size(); ++form) {
        fittings[form].shown = fields.flag(form_names[form], true);
        fittings[form].stick = {fields.number(key_in(form, "stick_x"), {-1, 1}, 0),
                                fields.number(key_in(form, "stick_y"), {-1, 1}, 0)};
        fittings[form].needs = {fields.number(key_in(form, "needs_width"), {0, 10000}, 0),
                                fields.number(key_in(form, "needs_height"), {0, 10000}, 0)};
        if (form == 0) continue;
        fittings[form].shift = {fields.number(key_in(form, "x"), ranges::offset, 0),
                                fields.number(key_in(form, "y"), ranges::offset, 0)};
        fittings[form].scale = fields.number(key_in(form, "scale"), {0.1, 10}, 1);
    }
    return fittings;
}

/// Where copies go: in a line, or in rows of `across`.
struct Spacing {
    int across = 0;
    Vec2 step;

    Vec2 place_of(int copy, int copies) const {
        const int column = copy % across;
        const int row = across == copies ? copy : copy / across;
        return step * Vec2{static_cast<float>(column), static_cast<float>(row)};
    }
};

Spacing read_spacing(TableReader& fields, std::size_t form, const Spacing& fallback) {
    const auto key = [form](std::string_view name) { return key_in(form, name); };
    return {fields.integer(key("across"), {1, 100}, fallback.across),
            {fields.number(key("step_x"), ranges::offset, fallback.step.x),
             fields.number(key("step_y"), ranges::offset, fallback.step.y)}};
}

// Copies of copies multiply, so the size of a map does not bound them.
constexpr std::int64_t most_copied_pieces = 500'000;

std::int64_t pieces_in(const LayoutNode& node) {
    std::int64_t pieces = 1;
    for (const LayoutNode& child : node.children) pieces += pieces_in(child);
    return pieces;
}

/// `copies` turns a node into a group of that many, each a step further on: a row of pips, or a table's lines.
/// `copied` counts the pieces that this has made for the whole map.
LayoutNode with_copies(LayoutNode node, TableReader& fields, std::int64_t& copied) {
    const int copies = fields.integer("copies", {1, 100}, 0);
    const Spacing wide = read_spacing(fields, 0, {.across = copies});
    const std::array spacings{wide, read_spacing(fields, 1, wide), read_spacing(fields, 2, wide)};
    const float step_rotation = fields.number("step_rotation", {-360, 360}, 0);
    if (copies == 0) return node;
    copied += pieces_in(node) * (copies - 1);
    if (copied > most_copied_pieces)
        fields.get("copies").fail(fmt::format("a map's 'copies' may make {} pieces in all", most_copied_pieces));

    LayoutNode group{
        .name = std::exchange(node.name, {}), .offset = std::exchange(node.offset, {}), .drawn_copies = copies};
    for (int i = 0; i < copies; ++i) {
        LayoutNode& copy = group.children.emplace_back(node);
        copy.offset = wide.place_of(i, copies);
        copy.pose.rotation += step_rotation * static_cast<float>(i);
        for (std::size_t form = 0; form < spacings.size(); ++form) {
            copy.fittings[form].shift = spacings[form].place_of(i, copies) - copy.offset;
        }
    }
    return group;
}

/// Applies the properties that layers and objects share.
LayoutNode arranged(LayoutNode source, TableReader& fields, std::int64_t& copied) {
    LayoutNode node = with_copies(std::move(source), fields, copied);
    node.fittings = read_fittings(fields);
    node.animation = read_animation(fields);

    // `stagger` hands the animation down to the children, each a little later than the one before.
    if (const int stagger = fields.integer("stagger", ranges::ticks, 0); stagger > 0) {
        Animation handed = std::exchange(node.animation, {});
        for (LayoutNode& child : node.children) {
            if (child.animation == Animation{}) child.animation = handed;
            handed.delay = std::min(handed.delay + stagger, static_cast<int>(ranges::ticks.high));
        }
    }
    return node;
}

// Tiled multiplies a layer's tint by those of the groups around it.
Colour tinted(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

// A piece that has a blend of its own keeps it.
void blend_all(LayoutNode& node, Blend blend) {
    if (node.look.blend == Blend::alpha) node.look.blend = blend;
    for (LayoutNode& child : node.children) blend_all(child, blend);
}

void require_images(const tiled::Tile& tile, const Vfs& files, std::set<std::string>& found) {
    const auto require = [&](const tiled::Image& image) {
        if (found.insert(image.path).second) files.require(image.path, image.where);
    };
    require(tile.image);
    for (const tiled::AnimationFrame& frame : tile.animation) require(frame.image);
}

/// The least and the greatest offset of any layer, whether it shows or not.
Rect spread_of_offsets(const tiled::Layer& layer, Vec2 offset) {
    offset += layer.offset;
    Rect spread = layer.is_group ? Rect{} : Rect{offset, offset};
    for (const tiled::Layer& child : layer.layers) spread = spread.joined(spread_of_offsets(child, offset));
    return spread;
}

class LayoutMaker {
public:
    /// With no strings, it is for viewing: classes and properties mean nothing, and text shows as it is written.
    LayoutMaker(const Vfs& files, const Strings* strings) : files_(files), strings_(strings) {}

    LayoutNode layer(const tiled::Layer& source, Colour tint) {
        tint = tinted(tint, source.tint.value_or(Colour{}));
        LayoutNode node{.type = source.grid ? LayoutNode::Type::tiles : LayoutNode::Type::group,
                        .name = source.name,
                        .offset = source.offset,
                        .pose = {.alpha = source.opacity, .visible = source.visible},
                        .grid = source.grid,
                        .parallax = source.parallax,
                        .repeat_x = source.repeat_x,
                        .repeat_y = source.repeat_y};
        if (source.grid) {
            for (const auto& [gid, stamp] : source.grid->stamps) require_images(*stamp.tile, files_, found_);
            node.look.tint = Tint::all(tint);
        }
        if (source.image) {
            node.size = source.image->size;
            show(node, *source.image, tint);
        }
        for (const tiled::Layer& child : source.layers) {
            node.children.push_back(read_table(heeded(child.properties), [&](TableReader& fields) {
                LayoutNode below = layer(child, tint);
                below.drift = {fields.number("drift_x", {-100, 100}, 0), fields.number("drift_y", {-100, 100}, 0)};
                return arranged(std::move(below), fields, copied_);
            }));
        }
        for (const tiled::Object& child : source.objects) {
            const bool spawn = strings_ != nullptr && !child.type.empty() && child.type != sound_class;
            if (spawn || !child.polyline.empty()) continue;
            node.children.push_back(read_table(heeded(child.properties), [&](TableReader& fields) {
                return arranged(object(child, fields, tint), fields, copied_);
            }));
        }
        if (source.blend) blend_all(node, *source.blend);
        return node;
    }

private:
    const ConfigValue& heeded(const ConfigValue& properties) const { return strings_ ? properties : no_properties_; }

    LayoutNode object(const tiled::Object& source, TableReader& fields, Colour tint) {
        LayoutNode node{.name = source.name,
                        .offset = source.position,
                        .size = source.size,
                        .pose = {.rotation = source.rotation, .visible = source.visible},
                        .look = {.anchor = Anchor::top_left}};
        if (source.stamp) show(node, *source.stamp, tint);
        const Anchor placed_by = node.look.anchor;
        if (source.text) letter(node, *source.text, fields);
        if (strings_ && source.type == sound_class) sound(node, fields);

        read_style(fields, node.look);
        node.pose.alpha = fields.number("alpha", ranges::share, 1) * source.opacity;
        node.covers = fields.flag("cover");
        node.spin = fields.number("spin", {-180, 180}, 0);
        if (const ConfigValue* pulse = fields.find("pulse")) {
            node.pulse = {node.look.tint, Tint::all(pulse->as_colour()),
                          fields.integer("pulse_ticks", ranges::some_ticks, 30), Repeat::back_and_forth};
        }
        // The box stays where Tiled shows it, whichever of its points the node is then held by.
        node.offset += rotated((anchor_point(node.look.anchor) - anchor_point(placed_by)) * node.size, source.rotation);
        return node;
    }

    void show(LayoutNode& node, const tiled::Image& image, Colour tint) const {
        files_.require(image.path, image.where);
        node.type = LayoutNode::Type::picture;
        node.file = image.path;
        node.slicing = image.slicing;
        node.look = image.look;
        node.look.tint = Tint::all(tint);
    }

    void show(LayoutNode& node, const tiled::PlacedTile& stamp, Colour tint) {
        const tiled::Tile& tile = *stamp.tile;
        require_images(tile, files_, found_);
        show(node, tile.image, tint);
        if (!tile.animation.empty()) node.tile = stamp.tile;
        node.look.anchor = tile.anchor;
        node.look.flip = stamp.flip;
        node.pose.scale = tiled::scale_to_fit(tile, tile.image, node.size);

        // A tile that keeps its proportions lies in the middle of the object's box.
        const Vec2 spare = tile.keeps_proportions ? node.size - tile.image.size * node.pose.scale : Vec2{};
        const Vec2 inset = spare * (anchor_point(Anchor::centre) - anchor_point(tile.anchor));
        node.offset += rotated(tile.offset * node.pose.scale + inset, node.pose.rotation);
        node.size -= spare;
    }

    // Text with a string, or with a name for the code to find it by, has only a sample of its words in the map.
    void letter(LayoutNode& node, const tiled::Text& text, TableReader& fields) const {
        node.type = LayoutNode::Type::text;
        node.look = {.anchor = text.alignment, .tint = Tint::all(text.colour)};
        node.style = {text.size, fields.number("tracking", {0, 100}, 0), text.bold, fields.flag("outlined")};
        node.wraps = text.wraps;
        node.reflows = fields.flag("reflow");
        const ConfigValue* key = fields.find("string");
        if (!strings_ || node.name.empty()) node.text = text.words;
        if (!key || !strings_) return;
        if (!strings_->has(key->as_text())) key->fail("the strings file has no '" + key->text + "'");
        node.text = (*strings_)[key->text];
    }

    void sound(LayoutNode& node, TableReader& fields) const {
        const ConfigValue& file = fields.get("file");
        node.type = LayoutNode::Type::sound;
        node.file = Vfs::locate("", file.as_text(), file.where);
        files_.require(node.file, file.where);
        node.volume = fields.number("volume", ranges::share, 1);
        node.priority = fields.integer("priority", {0, 100}, 0);
    }

    const Vfs& files_;
    const Strings* strings_;
    ConfigValue no_properties_;
    std::set<std::string> found_;
    std::int64_t copied_ = 0;
};

}  // namespace

Layout make_layout(const tiled::Map& map, const Vfs& files, const Strings& strings) {
    return {map.root.properties.where.file, map.size, LayoutMaker(files, &strings).layer(map.root, {}),
            map.parallax_origin, std::min(map.bounds.min.y, 0.0f)};
}

Layout layout_for_viewing(const tiled::Map& map, const Vfs& files) {
    // Tiled makes room for layers that are shifted, but not for tiles or images that overhang.
    const Rect spread = spread_of_offsets(map.root, {});
    const Vec2 min = map.bounds.min + Vec2{std::floor(spread.min.x), std::floor(spread.min.y)};
    const Vec2 max = map.bounds.max + Vec2{std::ceil(spread.max.x), std::ceil(spread.max.y)};
    Layout layout{map.root.properties.where.file, max - min, LayoutMaker(files, nullptr).layer(map.root, {}),
                  map.parallax_origin};
    layout.root.offset -= min;
    return layout;
}

std::pair<Vfs, std::string> open_loose_file(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path full = std::filesystem::canonical(path, error);
    if (error) throw Error({to_utf8(path)}, "cannot be read: " + error.message());
    return {Vfs(full.root_path()), to_utf8(full.relative_path())};
}

}  // namespace turncoat
