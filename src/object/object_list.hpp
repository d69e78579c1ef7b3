// Owns polymorphic objects by value, in one array per final type.
#pragma once

#include <cassert>
#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "object/hierarchy.hpp"
#include "object/node.hpp"
#include "object/object_array.hpp"

namespace turncoat {

/// Births, deaths and changes of type wait for `commit`. Until then nothing moves in memory, so an object may do
/// any of them to itself or to another in the middle of a walk. Keep ids, not pointers, across a commit.
template <class Context, class Input, class... Types>
class ObjectList {
public:
    using Object = GameObject<Context, Input>;
    using TreeNode = Node<Context, Input>;

    static_assert((std::derived_from<Types, Object> && ...));
    static_assert((std::is_final_v<Types> && ...), "a final type lets a walk call update directly");

    template <class T>
    void reserve(std::size_t count) {
        segment<T>().reserve(count);
        if constexpr (std::derived_from<T, TreeNode>) {
            hierarchy_.reserve(count);
            moves_.reserve(count);
        }
    }

    /// Queues an object's birth. A child of a parent that is gone is never born.
    template <class T>
    Id add(T object, Id parent = Id::none) {
        assert(parent == Id::none || (std::derived_from<T, TreeNode>));
        const Id id = object.id_ = T::anonymous ? Id::none : Id{++last_id_};
        if (parent != Id::none) {
            const Object* above = locate(parent);
            object.alive_ = above != nullptr && above->alive();
            hierarchy_.link(id, parent);
        }
        segment<T>().queue(std::move(object));
        return id;
    }

    /// Ends an object and all its descendants. From now on they are not found, walked or drawn.
    void release(Id id) {
        Object* object = locate(id);
        if (!object || !object->alive()) return;
        object->alive_ = false;
        for (Id child = hierarchy_.next_child(id); child != Id::none; child = hierarchy_.next_child(id, child)) {
            release(child);
        }
    }

    template <class T>
        requires(T::anonymous)
    void release(T& object) {
        if (std::exchange(object.alive_, false)) segment<T>().note_death(object);
    }

    /// Releases each `T` that `pick` picks, including those that are queued to be born.
    template <class T, class Pick>
        requires(T::anonymous)
    void release_if(Pick&& pick) {
        for_each<T>([&](T& object) {
            if (pick(std::as_const(object))) release(object);
        });
        for (T& object : segment<T>().newborn()) {
            if (object.alive() && pick(std::as_const(object))) {
                object.alive_ = false;
                segment<T>().cancel_pending(object);
            }
        }
    }

    /// Queues a change of type. The `To` is constructed from the `From`, and keeps its id, parent and children.
    template <class From, class To>
    void change_type(Id id) {
        moves_.push_back({id, [](ObjectList& list, Id mover) {
                              if (From* from = list.find<From>(mover)) {
                                  list.segment<To>().insert(To(list.segment<From>().take(*from)));
                              }
                          }});
    }

    /// Applies everything queued. `farewell` sees each dead object, as its final type, just before it goes.
    template <class Farewell>
    void commit(Farewell&& farewell) {
        (segment<Types>().admit_newborn(), ...);
        for (const Move& move : moves_) move.apply(*this, move.id);
        moves_.clear();
        const auto bury = [&](auto& object) {
            farewell(object);
            if (object.id() != Id::none) hierarchy_.unlink(object.id());
        };
        (segment<Types>().sweep(bury), ...);
    }

    void commit() {
        commit([](const Object& /*dead*/) {});
    }

    /// The living object with that id, if it is a `T`.
    template <class T = Object>
    T* find(Id id) {
        T* found = nullptr;
        for_each_segment<T>(*this, [&](auto& part) {
            if (!found) found = part.find(id);
        });
        return found && found->alive() ? found : nullptr;
    }

    template <class T = Object>
    const T* find(Id id) const {
        return const_cast<ObjectList*>(this)->find<T>(id);
    }

    template <class T>
    bool is(Id id) const {
        return find<T>(id) != nullptr;
    }

    /// Visits every living `T` as its final type: array by array, and oldest first unless it is anonymous.
    template <class T = Object, class Visit>
    void for_each(Visit&& visit) {
        walk<T>(*this, visit);
    }

    template <class T = Object, class Visit>
    void for_each(Visit&& visit) const {
        walk<T>(*this, visit);
    }

    /// One final type's objects, with those that died in this tick still among them.
    template <class T>
    std::span<const T> all() const {
        return std::get<ObjectArray<T>>(segments_).objects();
    }

    /// Where an object is in `all`. Until the next commit, that finds it more quickly than its id does.
    template <class T>
    std::size_t place_of(const T& object) const {
        return static_cast<std::size_t>(&object - all<T>().data());
    }

    template <class T>
    T& at(std::size_t place) {
        return segment<T>().objects()[place];
    }

    template <class T = Object>
    std::size_t count() const {
        std::size_t living = 0;
        for_each<T>([&](const T& /*object*/) { ++living; });
        return living;
    }

    /// Between ticks, when none are dead, this is `count` without the walk.
    std::size_t size() const { return (all<Types>().size() + ...); }

    /// At least as many as there will be of one final type once everything queued is applied.
    template <class T>
    std::size_t size_after_commit() const {
        return std::get<ObjectArray<T>>(segments_).size_after_commit();
    }

    /// The oldest node, living or not, that is younger than `after`.
    Id next_node(Id after = Id::none) const {
        Id next = Id::none;
        for_each_segment<TreeNode>(*this, [&](const auto& part) {
            const auto nodes = part.objects();
            const auto found =
                std::ranges::partition_point(nodes, [after](const auto& one) { return one.id() <= after; });
            if (found != nodes.end() && (next == Id::none || found->id() < next)) next = found->id();
        });
        return next;
    }

    void begin_tick() {
        for_each<TreeNode>([](TreeNode& node) { node.begin_tick(); });
    }

    template <class T = Object>
    void update(Context& context, const Input& input) {
        for_each<T>([&](auto& object) { object.update(context, input); });
    }

    Hierarchy& hierarchy() { return hierarchy_; }
    const Hierarchy& hierarchy() const { return hierarchy_; }

    /// Call it only when nothing is queued.
    void hash(Hasher& hasher) const { hasher.add(last_id_, hierarchy_, all<Types>()...); }

private:
    struct Move {
        Id id;
        void (*apply)(ObjectList&, Id);
    };

    template <class T>
    ObjectArray<T>& segment() {
        return std::get<ObjectArray<T>>(segments_);
    }

    template <class Base, class Self, class Visit>
    static void for_each_segment(Self& self, Visit&& visit) {
        const auto if_derived = [&]<class Part>(Part& part) {
            if constexpr (std::derived_from<typename Part::Type, Base>) visit(part);
        };
        (if_derived(std::get<ObjectArray<Types>>(self.segments_)), ...);
    }

    template <class Base, class Self, class Visit>
    static void walk(Self& self, Visit& visit) {
        for_each_segment<Base>(self, [&](auto& part) {
            for (auto& object : part.objects()) {
                if (object.alive()) visit(object);
            }
        });
    }

    /// Finds the dead and the unborn too.
    Object* locate(Id id) {
        Object* found = nullptr;
        for_each_segment<Object>(*this, [&](auto& part) {
            if (!found) found = part.find(id);
            if (!found) found = part.find_newborn(id);
        });
        return found;
    }

    std::tuple<ObjectArray<Types>...> segments_;
    std::vector<Move> moves_;
    Hierarchy hierarchy_;
    std::uint32_t last_id_ = 0;
};

}  // namespace turncoat
