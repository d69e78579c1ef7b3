// What can be done with the nodes of an object list as a tree. Releasing a branch is `ObjectList::release`.
#pragma once

#include <type_traits>

#include "object/object_list.hpp"

namespace turncoat {

/// Visits a parent's living children, oldest first. The visitor may release, attach or detach anything.
template <class List, class Visit>
void for_each_child(List& list, Id parent, Visit&& visit) {
    const Hierarchy& hierarchy = list.hierarchy();
    for (Id id = hierarchy.next_child(parent); id != Id::none; id = hierarchy.next_child(parent, id)) {
        if (auto* child = list.template find<typename List::TreeNode>(id)) visit(*child);
    }
}

/// Hangs a node under another, at an offset. Refuses a cycle, and an id that finds no node.
template <class List>
bool attach(List& list, Id child, Id parent, Vec2 offset = {}) {
    auto* below = list.template find<typename List::TreeNode>(child);
    const auto* above = list.template find<typename List::TreeNode>(parent);
    if (!below || !above || !list.hierarchy().link(child, parent)) return false;
    below->offset = offset;
    below->follow(*above);
    return true;
}

/// Makes a node a root. It stays where it is, looks as it did, and keeps its own children.
template <class List>
void detach(List& list, Id child) {
    auto* node = list.template find<typename List::TreeNode>(child);
    if (!node) return;
    list.hierarchy().unlink(child);
    node->stand_alone();
}

/// The descendant of `root` with that name: the shallowest, and of those the oldest. With no root, any node.
template <class List>
Id find_by_name(const List& list, Name name, Id root = Id::none) {
    Id best = Id::none;
    int best_depth = 0;
    list.template for_each<typename List::TreeNode>([&](const auto& node) {
        if (!name || node.name != name) return;
        int depth = 0;
        Id above = list.hierarchy().parent_of(node.id());
        for (; above != Id::none && above != root; above = list.hierarchy().parent_of(above)) ++depth;
        if (above != root) return;
        if (best == Id::none || std::pair(depth, node.id()) < std::pair(best_depth, best)) {
            best = node.id();
            best_depth = depth;
        }
    });
    return best;
}

/// The living descendant of `root` with that id.
template <class List>
auto* find_by_id(List& list, Id id, Id root) {
    return list.hierarchy().descends_from(id, root) ? list.template find<typename List::TreeNode>(id) : nullptr;
}

template <class List>
void place_descendants(List& list, const typename List::TreeNode& parent) {
    for (const Hierarchy::Link& link : list.hierarchy().links_from(parent.id())) {
        auto* child = list.template find<typename List::TreeNode>(link.to);
        if (!child) continue;
        child->follow(parent);
        place_descendants(list, *child);
    }
}

/// Passes position, rotation, scale, alpha, visibility and layer down from every root.
template <class List>
void place_children(List& list) {
    const Hierarchy& hierarchy = list.hierarchy();
    for (Id id = hierarchy.next_parent(); id != Id::none; id = hierarchy.next_parent(id)) {
        if (hierarchy.parent_of(id) != Id::none) continue;
        if (const auto* root = list.template find<typename List::TreeNode>(id)) place_descendants(list, *root);
    }
}

template <class List, class Context>
void draw_branch(const List& list, const typename List::TreeNode& node, DrawList& out, const Context& context) {
    node.draw(out, context);
    for_each_child(list, node.id(), [&](const auto& child) { draw_branch(list, child, out, context); });
}

/// Draws the roots from oldest to youngest, each followed by its descendants, and then whatever is not a node.
template <class List, class Context>
void draw_all(const List& list, DrawList& out, const Context& context) {
    using TreeNode = typename List::TreeNode;
    for (Id id = list.next_node(); id != Id::none; id = list.next_node(id)) {
        if (list.hierarchy().parent_of(id) != Id::none) continue;
        if (const auto* root = list.template find<TreeNode>(id)) draw_branch(list, *root, out, context);
    }
    list.for_each([&]<class T>(const T& object) {
        if constexpr (!std::is_base_of_v<TreeNode, T>) object.draw(out, context);
    });
}

}  // namespace turncoat
