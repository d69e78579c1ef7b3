#include "scenes/ui/screen.hpp"

#include <fmt/format.h>

#include <set>

#include "content/tile_placement.hpp"
#include "game/input.hpp"
#include "object/tree.hpp"
#include "platform/audio.hpp"
#include "platform/renderer.hpp"

namespace turncoat {
namespace {

// A picture that is stretched far more one way than the other, or very far, is a bar or a wash with no detail.
float detail_needed(Vec2 scale) {
    constexpr float most = 4;
    return std::clamp(std::min(std::abs(scale.x), std::abs(scale.y)), 0.1f, most);
}

/// Loads every image that a tile shows in a box of that size, unless it is among those `loaded`.
void load_tile(const tiled::Tile& tile, Vec2 box, TexturePool::Scope& textures, float magnification,
               std::set<ImageId>& loaded) {
    const auto load = [&](const tiled::Image& image) {
        if (!loaded.insert(image.look.image).second) return;
        textures.load(image.path, image.cutting, detail_needed(tiled::scale_to_fit(tile, image, box)) * magnification);
    };
    load(tile.image);
    for (const tiled::AnimationFrame& frame : tile.animation) load(frame.image);
}

}  // namespace

Piece Piece::operator[](std::string_view name) const {
    const Id found = find_by_name(screen_->widgets_, Name(name), id_);
    if (found == Id::none) throw Error({screen_->file()}, fmt::format("needs an object or layer called '{}'", name));
    return {*screen_, found};
}

std::vector<Piece> Piece::children() const {
    std::vector<Piece> pieces;
    for_each_child(screen_->widgets_, id_, [&](const auto& child) { pieces.emplace_back(*screen_, child.id()); });
    return pieces;
}

Widget& Piece::widget() const {
    return *screen_->widgets_.find<Widget>(id_);
}

Rect Piece::area() const {
    const Vec2 size = widget().design().size;
    const Vec2 corner = widget().position - anchor_point(widget().look.anchor) * size;
    return {corner, corner + size};
}

void Piece::snap() const {
    place_children(screen_->widgets_);
}

void Piece::show_only(std::string_view child) const {
    for_each_child(screen_->widgets_, id_, [&](auto& one) { one.pose.visible = one.name == Name(child); });
}

void Piece::fill(Blanks blanks) const {
    Text* text = screen_->widgets_.find<Text>(id_);
    if (!text) throw Error({screen_->file()}, fmt::format("'{}' must be a text object", name()));
    text->words = fill_blanks(text->design().text, blanks);
}

void Piece::stretch(float share) const {
    widget().pose.scale.x = widget().design().pose.scale.x * std::clamp(share, 0.0f, 1.0f);
}

void Piece::light(int count, float unlit) const {
    for_each_child(screen_->widgets_, id_, [&](auto& pip) { pip.pose.alpha = count-- > 0 ? 1 : unlit; });
}

void Piece::play(float pan) const {
    const Sound* sound = screen_->widgets_.find<Sound>(id_);
    if (!sound) throw Error({screen_->file()}, fmt::format("'{}' must have the class 'sound'", name()));
    screen_->audio_->play(sound->sample, sound->design().volume, pan, sound->design().priority);
}

Screen::Screen(const Layout& layout, TexturePool::Scope& textures, Audio& audio, float magnification)
    : layout_(&layout),
      audio_(&audio),
      root_(build(layout.root, Id::none, textures, magnification)),
      view_{{}, layout.size} {
    widgets_.commit();
    place_children(widgets_);
}

Id Screen::build(const LayoutNode& node, Id parent, TexturePool::Scope& textures, float magnification) {
    Id id = Id::none;
    std::set<ImageId> loaded;
    switch (node.type) {
        case LayoutNode::Type::group: id = widgets_.add(Group(node), parent); break;
        case LayoutNode::Type::sound: id = widgets_.add(Sound(node, audio_->load(node.file)), parent); break;
        case LayoutNode::Type::picture:
            textures.load(node.file, node.cutting, detail_needed(node.pose.scale) * magnification);
            if (node.tile) load_tile(*node.tile, node.size, textures, magnification, loaded);
            id = widgets_.add(Picture(node), parent);
            break;
        case LayoutNode::Type::tiles:
            for (const auto& [gid, stamp] : node.grid->stamps) {
                const Vec2 box = tiled::size_in_cell(*stamp.tile, node.grid->cell_size);
                load_tile(*stamp.tile, box, textures, magnification, loaded);
            }
            id = widgets_.add(Tiles(node), parent);
            break;
        case LayoutNode::Type::text:
            textures.load(node.lettering, magnification);
            id = widgets_.add(Text(node), parent);
            break;
    }
    for (const LayoutNode& child : node.children) build(child, id, textures, magnification);
    return id;
}

std::int64_t Screen::milliseconds() const {
    return tick_ * 1000 / ticks_per_second;
}

void Screen::update() {
    ++tick_;
    widgets_.begin_tick();
    widgets_.update(*this, {});
    place_children(widgets_);
}

void Screen::draw(DrawList& list) const {
    draw_all(widgets_, list, *this);
}

void Screen::draw(const Frame& frame) const {
    frame.list.reset(frame.progress);
    draw(frame.list);
    frame.renderer.draw(frame.list, frame.view);
}

}  // namespace turncoat
