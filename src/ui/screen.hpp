// A Tiled layout brought to life as a tree of widgets. Code finds its pieces by name, and types no coordinates.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/text/strings.hpp"
#include "platform/input/tick_input.hpp"
#include "platform/render/texture_pool.hpp"
#include "ui/services.hpp"
#include "ui/widget_tree.hpp"
#include "ui/widgets.hpp"

namespace turncoat {

/// Where a pixel of the pointer's frame lies in the layout.
Vec2 in_layout(const Pointer& pointer, Vec2 pixel);

/// A handle to one widget, for as long as its screen stays where it is.
class WidgetRef {
public:
    WidgetRef(Screen& screen, Id id) : screen_(&screen), id_(id) {}

    /// The shallowest descendant with that name. Throws an Error that names the map if there is none.
    WidgetRef operator[](std::string_view name) const;
    /// The same, for a piece that a screen from an older mod may lack.
    std::optional<WidgetRef> find(std::string_view name) const;
    std::vector<WidgetRef> children() const;

    /// These walk the children without making a list of them, for code that runs in every tick of play.
    void for_each_child(auto visit) const {
        for (Id id = next_child(Id::none); id != Id::none; id = next_child(id)) visit(WidgetRef(*screen_, id));
    }
    int child_count() const;

    Widget& widget() const;
    const std::string& name() const { return widget().design().name; }

    /// The box that the designer drew.
    Rect area() const;

    /// Where it rests in that window. A layer's box holds all that is in it, whether that shows just now or not.
    Rect box(const Viewport& window) const;
    bool showing(LayoutMode form) const;

    /// A mouse at rest is nowhere, so that it never fights the keys. A piece that does not show is never hit.
    bool under(const Pointer& pointer) const { return holds(pointer, pointer.position); }
    bool clicked(const Pointer& pointer) const { return pointer.clicked && under(pointer); }

    /// From a press on it until the release: how far across its box the pointer is, from 0 to 1.
    std::optional<Vec2> dragged(const Pointer& pointer) const;

    /// Whether it is at that pixel of the pointer's frame, or within `slack` layout units of it.
    bool holds(const Pointer& pointer, Vec2 pixel, float slack = 0) const;

    Screen& screen() const { return *screen_; }

    void show(bool visible = true) const { widget().pose.visible = visible; }

    /// A piece whose offset has changed glides there between ticks. This puts it there at once.
    void snap() const;

    /// Shows the child with that name, if there is one, and hides the rest.
    void show_only(std::string_view child) const;

    /// What a text says just now. Any other piece says nothing.
    std::string_view words() const;

    /// Fills the blanks in a text's string, or its one blank `{value}`.
    void fill(Placeholders blanks) const { write(blanks); }
    void fill(std::string_view value) const { fill({{"value", value}}); }

    /// Fills the one blank, and makes the text enter again if that has changed it.
    void change(std::string_view value) const;

    /// Starts its animation again. Showing a piece that was hidden does that too, and for all that is under it.
    void replay() const { widget().age = 0; }
    bool has_left() const { return widget().design().animation.over(widget().age); }

    /// Puts it that far from where the designer did.
    void shift(Vec2 step) const { widget().offset = widget().design().offset + step; }

    /// For a bar: a share of the width that it was drawn at.
    void stretch(float share) const;

    /// For a row of pips: the first `count` are lit, and the rest fade to `unlit`.
    void light(int count, float unlit = 0.14f) const;

    /// For a sound. Pan runs from -1 to 1.
    void play(float pan = 0) const;

private:
    Id next_child(Id after) const;
    /// Returns whether the words have changed.
    bool write(Placeholders blanks) const;

    Screen* screen_;
    Id id_;
};

class Screen {
public:
    /// `magnification` is how many of the window's layout units one of the layout's own will cover.
    Screen(const Layout& layout, TexturePool::Scope& textures, Audio& audio, float magnification = 1);

    /// For messages.
    const std::string& file() const { return layout_->file; }
    Vec2 size() const { return layout_->size; }
    const FontMetrics& fonts() const { return *fonts_; }

    /// What tiles and repeating pictures must cover. At first it is the whole layout.
    const Rect& view() const { return view_; }
    void set_view(const Rect& view) { view_ = view; }

    /// The time that animated tiles show. Each update adds a tick.
    std::int64_t milliseconds() const;
    void set_tick(std::int64_t tick) { tick_ = tick; }

    WidgetRef root() { return {*this, root_}; }
    WidgetRef operator[](std::string_view name) { return root()[name]; }

    std::optional<WidgetRef> find(std::string_view name) { return root().find(name); }

    /// The input, with a click on one of its buttons turned into that button's key. See `buttons.hpp`.
    MenuInput with_buttons(MenuInput input);

    /// Call it once a tick, after changing the pieces.
    void update();

    /// Ends the entrances and exits that are under way.
    void settle();

    /// In its wide form.
    void draw(DrawList& list) const;
    /// Adds it, or only one of its top layers, to the frame's list, in the form that suits the frame.
    void add_to(const DrawContext& frame) const { add_to(frame, root_); }
    void add_to(const DrawContext& frame, const WidgetRef& layer) const { add_to(frame, layer.widget().id()); }
    void draw(const DrawContext& frame) const { draw(frame, root_); }
    void draw(const DrawContext& frame, const WidgetRef& layer) const { draw(frame, layer.widget().id()); }

private:
    friend WidgetRef;

    /// What a whole drawing of the screen has in common.
    struct Showing {
        Viewport window = LayoutMode::wide;
        Rect view;
        bool entrances = true;
    };

    /// `fitted` is how the node's ancestors are scaled, and whether they show, in each form.
    Id build(const LayoutNode& node, Id parent, TexturePool::Scope& textures, LayoutOverrides fitted);
    void fit(Text& text) const;
    void add_to(const DrawContext& frame, Id branch) const;
    void draw(const DrawContext& frame, Id branch) const;
    void paint(Id id, AnimationPose outer, const Showing& showing, DrawList& list) const;

    /// What a form does to a widget, through its own fitting and its ancestors'.
    AnimationPose fitting_of(Id id, const Viewport& window) const;
    std::optional<Rect> box_of(Id id, const Viewport& window) const;

    const Layout* layout_;
    Audio* audio_;
    const FontMetrics* fonts_;
    Widgets widgets_;
    Id root_;
    WidgetTree tree_;
    Rect view_;
    std::int64_t tick_ = 0;
    std::string draft_;        ///< Where a text's next words are put together.
    std::vector<Id> hovered_;  ///< The parts of the button that the mouse is on.
};

}  // namespace turncoat
