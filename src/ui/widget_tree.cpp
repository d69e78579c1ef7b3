#include "ui/widget_tree.hpp"

namespace turncoat {

WidgetTree::WidgetTree(Widgets& widgets) : entries_(widgets.size() + 1) {
    widgets.for_each<Widget>([&](Widget& widget) {
        entries_[static_cast<std::size_t>(widget.id())] = {&widget, widget.name,
                                                           widgets.hierarchy().parent_of(widget.id())};
    });
    for (std::uint32_t i = 1; i < entries_.size(); ++i) {
        entries_[i].depth = at(entries_[i].parent).depth + 1;
        for (Id id = Id{i}; id != Id::none; id = parent_of(id)) entries_[static_cast<std::size_t>(id)].end = i + 1;
    }
}

Id WidgetTree::next_child(Id parent, Id after) const {
    const std::uint32_t next = after == Id::none ? static_cast<std::uint32_t>(parent) + 1 : at(after).end;
    return next < at(parent).end ? Id{next} : Id::none;
}

Id WidgetTree::find(Name name, Id root) const {
    Id best = Id::none;
    for (auto i = static_cast<std::uint32_t>(root) + 1; name && i < at(root).end; ++i) {
        if (entries_[i].name == name && (best == Id::none || entries_[i].depth < at(best).depth)) best = Id{i};
    }
    return best;
}

void WidgetTree::place() const {
    for (const Entry& entry : entries_) {
        if (entry.parent != Id::none) entry.widget->follow(*at(entry.parent).widget);
    }
}

}  // namespace turncoat
