#include "ui/screen.hpp"

#include <fmt/format.h>

#include <set>

#include "content/tiled/tile_placement.hpp"
#include "game/input.hpp"
#include "object/tree.hpp"
#include "platform/audio/audio.hpp"
#include "platform/render/renderer.hpp"
#include "ui/buttons.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

// In bytes. A text that stays within it can change during play without allocating.
constexpr std::size_t room_for_words = 120;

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
        textures.load(image.path, image.slicing, detail_needed(tiled::scale_to_fit(tile, image, box)) * magnification);
    };
    load(tile.image);
    for (const tiled::AnimationFrame& frame : tile.animation) load(frame.image);
}

LayoutOverrides magnified(float magnification) {
    LayoutOverrides fittings;
    fittings.fill({.scale = magnification});
    return fittings;
}

AnimationPose displacement_by(const LayoutOverride& fitting, const Viewport& window) {
    const float scale = fitting.scale_in(window);
    return {fitting.shift_in(window), {scale, scale}};
}

/// `outer` scales about the layout's origin, as does the result, and `inner` about `pivot`.
AnimationPose nested(const AnimationPose& outer, const AnimationPose& inner, Vec2 pivot) {
    return {outer.shift + outer.scale * (inner.shift + (pivot - pivot * inner.scale)), outer.scale * inner.scale,
            outer.alpha * inner.alpha};
}

}  // namespace

Vec2 in_layout(const Pointer& pointer, Vec2 pixel) {
    const View view = fit_layout(pointer.frame);
    return (pixel - view.origin) / view.scale;
}

WidgetRef WidgetRef::operator[](std::string_view name) const {
    if (const std::optional<WidgetRef> found = find(name)) return *found;
    throw Error({screen_->file()}, fmt::format("needs an object or layer called '{}'", name));
}

std::optional<WidgetRef> WidgetRef::find(std::string_view name) const {
    const Id found = screen_->tree_.find(Name(name), id_);
    return found == Id::none ? std::nullopt : std::optional(WidgetRef(*screen_, found));
}

std::vector<WidgetRef> WidgetRef::children() const {
    std::vector<WidgetRef> pieces;
    for_each_child([&](const WidgetRef& child) { pieces.push_back(child); });
    return pieces;
}

int WidgetRef::child_count() const {
    int count = 0;
    for_each_child([&](const WidgetRef& /*child*/) { ++count; });
    return count;
}

Id WidgetRef::next_child(Id after) const {
    return screen_->tree_.next_child(id_, after);
}

Widget& WidgetRef::widget() const {
    return screen_->tree_[id_];
}

Rect WidgetRef::area() const {
    const Vec2 size = widget().design().size;
    const Vec2 corner = widget().position - anchor_point(widget().look.anchor) * size;
    return {corner, corner + size};
}

Rect WidgetRef::box(const Viewport& window) const {
    if (const std::optional<Rect> box = screen_->box_of(id_, window)) return *box;
    const AnimationPose fitting = screen_->fitting_of(id_, window);
    return Rect::around(widget().position * fitting.scale + fitting.shift, {});
}

bool WidgetRef::showing(LayoutMode form) const {
    const WidgetTree& tree = screen_->tree_;
    for (Id id = id_; id != Id::none; id = tree.parent_of(id)) {
        const Widget& one = tree[id];
        if (!one.pose.visible || !one.fitting(form).shown || one.design().animation.over(one.age)) return false;
    }
    return true;
}

bool WidgetRef::holds(const Pointer& pointer, Vec2 pixel, float slack) const {
    if (pointer.frame == Vec2{}) return false;
    const Viewport window = viewport_of(pointer.frame);
    if (!showing(window.form)) return false;
    const Rect target = box(window);
    pointer.note_target(target);
    return target.grown(slack).contains(in_layout(pointer, pixel));
}

std::optional<Vec2> WidgetRef::dragged(const Pointer& pointer) const {
    // A track is too thin to be hit without some slack.
    constexpr float slack = 12;
    if (!(pointer.held || pointer.released) || !holds(pointer, pointer.origin, slack)) return std::nullopt;
    const Rect track = box(viewport_of(pointer.frame));
    const Vec2 along = track.clamp(in_layout(pointer, pointer.position)) - track.min;
    return Vec2{along.x / std::max(track.size().x, 1.0f), along.y / std::max(track.size().y, 1.0f)};
}

void WidgetRef::snap() const {
    screen_->tree_.place();
}

void WidgetRef::show_only(std::string_view child) const {
    for_each_child([&](const WidgetRef& one) { one.show(one.widget().name == Name(child)); });
}

std::string_view WidgetRef::words() const {
    const Text* text = screen_->widgets_.find<Text>(id_);
    return text ? std::string_view(text->words) : std::string_view();
}

bool WidgetRef::write(Placeholders blanks) const {
    Text* text = screen_->widgets_.find<Text>(id_);
    if (!text) throw Error({screen_->file()}, fmt::format("'{}' must be a text object", name()));
    fill_placeholders(screen_->draft_, text->design().text, blanks);
    if (text->unfitted == screen_->draft_) return false;
    text->unfitted = screen_->draft_;
    screen_->fit(*text);
    return true;
}

void WidgetRef::change(std::string_view value) const {
    if (write({{"value", value}})) replay();
}

void WidgetRef::stretch(float share) const {
    widget().pose.scale.x = widget().design().pose.scale.x * std::clamp(share, 0.0f, 1.0f);
}

void WidgetRef::light(int count, float unlit) const {
    for_each_child([&](const WidgetRef& pip) { pip.widget().pose.alpha = count-- > 0 ? 1 : unlit; });
}

void WidgetRef::play(float pan) const {
    const Sound* sound = screen_->widgets_.find<Sound>(id_);
    if (!sound) throw Error({screen_->file()}, fmt::format("'{}' must have the class 'sound'", name()));
    screen_->audio_->play(sound->sample, sound->design().volume, pan, sound->design().priority);
}

Screen::Screen(const Layout& layout, TexturePool::Scope& textures, Audio& audio, float magnification)
    : layout_(&layout),
      audio_(&audio),
      fonts_(&textures.fonts()),
      root_(build(layout.root, Id::none, textures, magnified(magnification))),
      view_{{}, layout.size} {
    widgets_.commit();
    tree_ = WidgetTree(widgets_);
    draft_.reserve(room_for_words);
    widgets_.for_each<Text>([this](Text& text) {
        text.words.reserve(room_for_words);
        text.unfitted.reserve(room_for_words);
        fit(text);
    });
    tree_.place();
}

Id Screen::build(const LayoutNode& node, Id parent, TexturePool::Scope& textures, LayoutOverrides fitted) {
    // A picture shrinks well, so it is loaded once, for its largest form. Text is loaded for each.
    float magnification = 0;
    for (std::size_t form = 0; form < fitted.size(); ++form) {
        fitted[form].shown = fitted[form].shown && node.fittings[form].shown;
        if (fitted[form].shown) fitted[form].scale *= node.fittings[form].scale;
        magnification = std::max(magnification, fitted[form].scale);
    }

    Id id = Id::none;
    std::set<ImageId> loaded;
    switch (node.type) {
        case LayoutNode::Type::group: id = widgets_.add(Group(node), parent); break;
        case LayoutNode::Type::sound: id = widgets_.add(Sound(node, audio_->load(node.file)), parent); break;
        case LayoutNode::Type::picture:
            textures.load(node.file, node.slicing, detail_needed(node.pose.scale) * magnification);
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
            for (const LayoutOverride& form : fitted) {
                if (form.shown) textures.load(node.style, form.scale);
            }
            id = widgets_.add(Text(node), parent);
            break;
    }
    for (const LayoutNode& child : node.children) build(child, id, textures, fitted);
    return id;
}

void Screen::fit(Text& text) const {
    text.fit = fit_to_box(text.words, text.unfitted, *fonts_, text.design());
}

std::int64_t Screen::milliseconds() const {
    return tick_ * 1000 / ticks_per_second;
}

AnimationPose Screen::fitting_of(Id id, const Viewport& window) const {
    if (id == Id::none) return {};
    const Widget& widget = tree_[id];
    return nested(fitting_of(tree_.parent_of(id), window), displacement_by(widget.fitting(window.form), window),
                  widget.position);
}

std::optional<Rect> Screen::box_of(Id id, const Viewport& window) const {
    std::optional<Rect> box;
    const auto include = [&box](const Rect& part) { box = box ? box->joined(part) : part; };

    const Widget& widget = tree_[id];
    if (const Vec2 size = widget.design().size; size != Vec2{}) {
        const AnimationPose fitting = fitting_of(id, window);
        for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const Vec2 arm = rotated((corner - anchor_point(widget.look.anchor)) * size, widget.pose.rotation);
            include(Rect::around((widget.position + arm) * fitting.scale + fitting.shift, {}));
        }
    }
    for (Id child = tree_.next_child(id); child != Id::none; child = tree_.next_child(id, child)) {
        const std::optional<Rect> part = tree_[child].fitting(window.form).shown ? box_of(child, window) : std::nullopt;
        if (part) include(*part);
    }
    return box;
}

MenuInput Screen::with_buttons(MenuInput input) {
    Pointer& pointer = input.pointer;
    if (input.any || pointer != Pointer{}) hovered_.clear();
    input.any = input.any || pointer.clicked || pointer.right_pressed;
    input.back = input.back || pointer.right_pressed;

    const std::optional<ScreenButton> button = button_under(root(), pointer);
    if (!button) return input;
    if (pointer.clicked) input.*button->key = true;
    pointer.clicked = false;
    if (!pointer.touch || pointer.held) hovered_ = button->parts;
    return input;
}

void Screen::update() {
    ++tick_;
    widgets_.begin_tick();
    widgets_.update(*this, {});
    tree_.place();
    widgets_.for_each<Widget>([](Widget& widget) { widget.age = widget.full_pose().visible ? widget.age + 1 : 0; });
}

void Screen::settle() {
    widgets_.for_each<Widget>([](Widget& widget) {
        const Animation& animation = widget.design().animation;
        const int end = animation.entered_at() + animation.stay + animation.leave;
        if (widget.age > 0) widget.age = std::max(widget.age, end + 1);
    });
}

void Screen::paint(Id id, AnimationPose outer, const Showing& showing, DrawList& list) const {
    const Widget& widget = tree_[id];
    const LayoutOverride& fitting = widget.fitting(showing.window.form);
    if (!widget.pose.visible || !fitting.shown) return;

    const Animation& animation = widget.design().animation;
    float age = static_cast<float>(widget.age - 1) + list.progress();
    if (!showing.entrances) age = std::max(age, static_cast<float>(animation.entered_at()));

    Sprite shown = widget.sprite(list);
    outer = nested(outer, displacement_by(fitting, showing.window), shown.position);
    outer = nested(outer, animation.at(age), shown.position);
    if (outer.alpha <= 0) return;
    shown.position = shown.position * outer.scale + outer.shift;
    shown.pose.scale = shown.pose.scale * outer.scale;
    shown.pose.alpha *= outer.alpha;
    if (widget.design().type == LayoutNode::Type::text && std::ranges::count(hovered_, id) > 0) shown.look.tint = {};
    widget.paint(list, shown, *this, showing.view);
    for (Id child = tree_.next_child(id); child != Id::none; child = tree_.next_child(id, child))
        paint(child, outer, showing, list);
}

void Screen::draw(DrawList& list) const {
    paint(root_, {}, {.view = view_}, list);
}

void Screen::add_to(const DrawContext& frame, Id branch) const {
    const auto& [origin, scale, clip] = frame.view;
    const Rect in_sight{(clip.min - origin) / scale, (clip.max - origin) / scale};
    paint(branch, {}, {frame.viewport(), in_sight, frame.entrances}, frame.list);
}

void Screen::draw(const DrawContext& frame, Id branch) const {
    frame.list.reset(frame.progress);
    add_to(frame, branch);
    frame.renderer.draw(frame.list, frame.view);
}

}  // namespace turncoat
