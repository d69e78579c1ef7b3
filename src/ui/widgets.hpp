// The game objects that screens are made of. They live in an object list as ships do, with a Screen for a world.
#pragma once

#include <string>

#include "content/layout/layout.hpp"
#include "object/object_list.hpp"

namespace turncoat {

class Screen;

/// Widgets are moved by their scene, and take no input of their own.
struct NoInput {};

class Widget : public Node<Screen, NoInput> {
public:
    explicit Widget(const LayoutNode& source);
    void update(Screen& screen, const NoInput& input) override;

    /// Draws it as `shown`, which is its sprite once forms and animations have had their say. `view` is what is in
    /// sight.
    virtual void paint(DrawList& /*list*/, Sprite /*shown*/, const Screen& /*screen*/, const Rect& /*view*/) const {}

    /// As the designer left it. It outlives the widget, being part of the content.
    const LayoutNode& design() const { return *design_; }
    const LayoutOverride& fitting(LayoutMode form) const { return fittings.at(static_cast<std::size_t>(form)); }

    LayoutOverrides fittings;  ///< At first the design's.
    int age = 0;               ///< Ticks for which it has been shown.

private:
    const LayoutNode* design_;
};

/// A layer, or an area. It draws nothing itself.
class Group final : public Widget {
public:
    using Widget::Widget;
};

class Picture final : public Widget {
public:
    using Widget::Widget;

    /// One that repeats covers the view with copies of itself.
    void paint(DrawList& list, Sprite shown, const Screen& screen, const Rect& view) const override;
};

/// A tile layer. It draws only what is in view.
class Tiles final : public Widget {
public:
    using Widget::Widget;
    void paint(DrawList& list, Sprite shown, const Screen& screen, const Rect& view) const override;
};

class Text final : public Widget {
public:
    explicit Text(const LayoutNode& source) : Widget(source), unfitted(source.text) {}
    void paint(DrawList& list, Sprite shown, const Screen& screen, const Rect& view) const override;

    std::string words;
    std::string unfitted;  ///< The words before they were wrapped.
    float fit = 1;         ///< What it is shrunk by, to stay in its box.
};

class Sound final : public Widget {
public:
    Sound(const LayoutNode& source, Name loaded) : Widget(source), sample(loaded) {}

    Name sample;
};

using Widgets = ObjectList<Screen, NoInput, Group, Picture, Tiles, Text, Sound>;

}  // namespace turncoat
