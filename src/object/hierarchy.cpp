#include "object/hierarchy.hpp"

#include <algorithm>
#include <cassert>

namespace turncoat {

void Hierarchy::reserve(std::size_t children) {
    down_.reserve(children);
    up_.reserve(children);
}

bool Hierarchy::link(Id child, Id parent) {
    assert(child != Id::none && parent != Id::none);
    if (child == parent || descends_from(parent, child)) return false;
    unlink(child);
    down_.insert(std::ranges::lower_bound(down_, Link{parent, child}), {parent, child});
    up_.insert(std::ranges::lower_bound(up_, Link{child, parent}), {child, parent});
    return true;
}

void Hierarchy::unlink(Id child) {
    const Id parent = parent_of(child);
    if (parent == Id::none) return;
    down_.erase(std::ranges::lower_bound(down_, Link{parent, child}));
    up_.erase(std::ranges::lower_bound(up_, Link{child, parent}));
}

Id Hierarchy::parent_of(Id child) const {
    const auto link = std::ranges::lower_bound(up_, child, {}, &Link::from);
    return link != up_.end() && link->from == child ? link->to : Id::none;
}

bool Hierarchy::descends_from(Id node, Id ancestor) const {
    for (Id above = parent_of(node); above != Id::none; above = parent_of(above)) {
        if (above == ancestor) return true;
    }
    return false;
}

Id Hierarchy::next_child(Id parent, Id after) const {
    const auto link = std::ranges::upper_bound(down_, Link{parent, after});
    return link != down_.end() && link->from == parent ? link->to : Id::none;
}

std::span<const Hierarchy::Link> Hierarchy::links_from(Id parent) const {
    const auto first = std::ranges::lower_bound(down_, parent, {}, &Link::from);
    return {first, std::find_if(first, down_.end(), [parent](const Link& link) { return link.from != parent; })};
}

Id Hierarchy::next_parent(Id after) const {
    const auto link = std::ranges::upper_bound(down_, after, {}, &Link::from);
    return link != down_.end() ? link->from : Id::none;
}

void Hierarchy::hash(Hasher& hasher) const {
    hasher.add(up_.size());
    for (const Link& link : up_) hasher.add(link.from, link.to);
}

}  // namespace turncoat
