#include "content/layout.hpp"

#include "content/look.hpp"
#include "core/angle.hpp"

namespace turncoat {
namespace {

/// `copies` turns a node into a group of that many, each a step further on: a row of pips, or a table's lines.
LayoutNode with_copies(LayoutNode node, Fields& fields) {
    const int copies = fields.integer("copies", {1, 100}, 0);
    const int across = fields.integer("across", {1, 100}, copies);
    const Vec2 step{fields.number("step_x", ranges::offset, 0), fields.number("step_y", ranges::offset, 0)};
    const float step_rotation = fields.number("step_rotation", {-360, 360}, 0);
    if (copies == 0) return node;

    LayoutNode group{.name = std::exchange(node.name, {}), .offset = std::exchange(node.offset, {})};
    for (int i = 0; i < copies; ++i) {
        const int column = i % across;
        const int row = across == copies ? i : i / across;
        LayoutNode& copy = group.children.emplace_back(node);
        copy.offset = step * Vec2{static_cast<float>(column), static_cast<float>(row)};
        copy.pose.rotation += step_rotation * static_cast<float>(i);
    }
    return group;
}

// Tiled multiplies a layer's tint by those of the groups around it.
Colour tinted(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

class LayoutMaker {
public:
    LayoutMaker(const Files& files, const Strings& strings) : files_(files), strings_(strings) {}

    LayoutNode layer(const tiled::Layer& source, Colour tint) const {
        tint = tinted(tint, source.tint.value_or(Colour{}));
        LayoutNode node{.name = source.name,
                        .offset = source.offset,
                        .pose = {.alpha = source.opacity, .visible = source.visible},
                        .parallax = source.parallax,
                        .repeat_x = source.repeat_x,
                        .repeat_y = source.repeat_y};
        if (source.image) {
            node.size = source.image->size;
            show(node, {*source.image, Anchor::top_left}, tint);
        }
        for (const tiled::Layer& child : source.layers) {
            node.children.push_back(read_table(child.properties, [&](Fields& fields) {
                LayoutNode below = layer(child, tint);
                below.drift = {fields.number("drift_x", {-100, 100}, 0), fields.number("drift_y", {-100, 100}, 0)};
                return with_copies(std::move(below), fields);
            }));
        }
        for (const tiled::Object& child : source.objects) {
            if (!child.polyline.empty() || !(child.type.empty() || child.type == sound_class)) continue;
            node.children.push_back(read_table(
                child.properties, [&](Fields& fields) { return with_copies(object(child, fields, tint), fields); }));
        }
        return node;
    }

private:
    LayoutNode object(const tiled::Object& source, Fields& fields, Colour tint) const {
        LayoutNode node{.name = source.name,
                        .offset = source.position,
                        .size = source.size,
                        .pose = {.rotation = source.rotation, .visible = source.visible},
                        .look = {.anchor = Anchor::top_left}};
        if (source.tile) show(node, *source.tile, tint);
        const Anchor placed_by = node.look.anchor;
        if (source.text) letter(node, *source.text, fields);
        if (source.type == sound_class) sound(node, fields);

        read_style(fields, node.look);
        node.pose.alpha = fields.number("alpha", ranges::share, 1);
        node.spin = fields.number("spin", {-180, 180}, 0);
        if (const Value* pulse = fields.find("pulse")) {
            node.pulse = {node.look.tint, Tint::all(pulse->as_colour()),
                          fields.integer("pulse_ticks", ranges::some_ticks, 30), Repeat::back_and_forth};
        }
        // The box stays where Tiled shows it, whichever of its points the node is then held by.
        node.offset += rotated((anchor_point(node.look.anchor) - anchor_point(placed_by)) * node.size, source.rotation);
        return node;
    }

    void show(LayoutNode& node, const tiled::Tile& tile, Colour tint) const {
        files_.require(tile.image.path, tile.image.where);
        node.type = LayoutNode::Type::picture;
        node.file = tile.image.path;
        node.look = {.image = Name(node.file), .anchor = tile.anchor, .flip = tile.flip, .tint = Tint::all(tint)};
        node.pose.scale = {node.size.x / tile.image.size.x, node.size.y / tile.image.size.y};
    }

    // The words in the map are only a sample for the designer. Those on screen come from the strings file.
    void letter(LayoutNode& node, const tiled::Text& text, Fields& fields) const {
        node.type = LayoutNode::Type::text;
        node.look = {.anchor = text.alignment, .tint = Tint::all(text.colour)};
        node.lettering = {text.size, fields.number("tracking", {0, 100}, 0), text.bold, fields.flag("outlined")};
        const Value* key = fields.find("string");
        if (!key) return;
        if (!strings_.has(key->as_text())) key->fail("the strings file has no '" + key->text + "'");
        node.text = strings_[key->text];
    }

    void sound(LayoutNode& node, Fields& fields) const {
        const Value& file = fields.get("file");
        node.type = LayoutNode::Type::sound;
        node.file = Files::locate("", file.as_text(), file.where);
        files_.require(node.file, file.where);
        node.volume = fields.number("volume", ranges::share, 1);
        node.priority = fields.integer("priority", {0, 100}, 0);
    }

    const Files& files_;
    const Strings& strings_;
};

}  // namespace

Layout make_layout(const tiled::Map& map, const Files& files, const Strings& strings) {
    return {map.root.properties.where.file, map.size, LayoutMaker(files, strings).layer(map.root, {})};
}

}  // namespace turncoat
