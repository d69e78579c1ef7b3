// A screen's widgets as a flattened tree. None is added or removed once it is built, so walks need no searching.
#pragma once

#include <vector>

#include "ui/widgets.hpp"

namespace turncoat {

class WidgetTree {
public:
    WidgetTree() = default;
    /// They must have been added depth first, and must stay where they are in memory.
    explicit WidgetTree(Widgets& widgets);
    WidgetTree(const WidgetTree&) = delete;
    WidgetTree& operator=(const WidgetTree&) = delete;
    WidgetTree(WidgetTree&&) = default;
    WidgetTree& operator=(WidgetTree&&) = default;
    ~WidgetTree() = default;

    Widget& operator[](Id id) const { return *at(id).widget; }
    Id parent_of(Id id) const { return at(id).parent; }
    /// The first for `Id::none`, and `Id::none` after the last.
    Id next_child(Id parent, Id after = Id::none) const;
    /// The shallowest descendant with that name, and of those the first.
    Id find(Name name, Id root) const;

    /// Passes positions and poses down from the root.
    void place() const;

private:
    struct Entry {
        Widget* widget = nullptr;
        Name name;
        Id parent = Id::none;
        std::uint32_t depth = 0;
        std::uint32_t end = 0;  ///< Just past its last descendant.
    };

    const Entry& at(Id id) const { return entries_[static_cast<std::size_t>(id)]; }

    std::vector<Entry> entries_;  ///< By id.
};

}  // namespace turncoat
