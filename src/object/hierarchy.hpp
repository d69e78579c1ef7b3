// Who is whose parent. It holds ids alone, so objects may move in memory or change type without touching it.
#pragma once

#include <compare>
#include <span>
#include <vector>

#include "core/hash.hpp"
#include "object/id.hpp"

namespace turncoat {

class Hierarchy {
public:
    struct Link {
        Id from;
        Id to;
        friend auto operator<=>(const Link&, const Link&) = default;
    };

    void reserve(std::size_t children);

    /// Replaces the child's parent. Refuses, and changes nothing, if that would make it its own ancestor.
    bool link(Id child, Id parent);
    void unlink(Id child);

    Id parent_of(Id child) const;
    bool descends_from(Id node, Id ancestor) const;

    /// The parent's oldest child that is younger than `after`. A walk made of these calls holds no iterator,
    /// so the tree may change under it.
    Id next_child(Id parent, Id after = Id::none) const;

    /// To all of the parent's children, with one search. It lasts only until the tree changes.
    std::span<const Link> links_from(Id parent) const;

    /// The oldest object that is younger than `after` and has children.
    Id next_parent(Id after = Id::none) const;

    void hash(Hasher& hasher) const;

private:
    // The same links twice, each sorted.
    std::vector<Link> down_;
    std::vector<Link> up_;
};

}  // namespace turncoat
