// The objects of one final type, side by side in memory. Only ObjectList uses it.
#pragma once

#include <algorithm>
#include <cassert>
#include <ranges>
#include <span>
#include <vector>

#include "object/id.hpp"

namespace turncoat {

/// Objects with ids stay sorted by id, which is their order of birth, so finding one needs no table.
template <class T>
class ObjectArray {
public:
    using Type = T;

    void reserve(std::size_t count) {
        objects_.reserve(count);
        newborn_.reserve(count);
        if constexpr (T::anonymous) holes_.reserve(count);
    }

    std::span<T> objects() { return objects_; }
    std::span<const T> objects() const { return objects_; }
    std::span<T> newborn() { return newborn_; }
    std::size_t size_after_commit() const { return objects_.size() + newborn_.size() - holes_.size(); }

    /// Finds the dead too.
    T* find(Id id) { return find_in(objects_, id); }
    T* find_newborn(Id id) { return find_in(newborn_, id); }

    void queue(T object) { newborn_.push_back(std::move(object)); }

    void insert(T object) {
        const auto place = std::ranges::lower_bound(objects_, object.id(), {}, &T::id);
        objects_.insert(place, std::move(object));
    }

    T take(T& object) {
        const auto place = objects_.begin() + (&object - objects_.data());
        T taken = std::move(*place);
        objects_.erase(place);
        return taken;
    }

    /// Notes where an anonymous object died, so that sweeping need not look at the living.
    void note_death(const T& object) {
        assert(&object >= objects_.data() && &object < objects_.data() + objects_.size());
        holes_.push_back(static_cast<std::size_t>(&object - objects_.data()));
    }

    /// The same for one still queued, which will be admitted behind the others before the sweep.
    void cancel_pending(const T& object) {
        holes_.push_back(objects_.size() + static_cast<std::size_t>(&object - newborn_.data()));
    }

    void admit_newborn() {
        objects_.insert(objects_.end(), newborn_.begin(), newborn_.end());
        newborn_.clear();
    }

    /// Removes the dead, showing each to `farewell` first.
    template <class Farewell>
    void sweep(Farewell&& farewell) {
        if constexpr (T::anonymous) {
            // From the back, so that the object swapped into a hole is always a living one.
            // Mostly they died in order.
            if (!std::ranges::is_sorted(holes_)) std::ranges::sort(holes_);
            for (const std::size_t hole : std::views::reverse(holes_)) {
                farewell(objects_[hole]);
                objects_[hole] = objects_.back();
                objects_.pop_back();
            }
            holes_.clear();
        } else {
            for (T& object : objects_) {
                if (!object.alive()) farewell(object);
            }
            std::erase_if(objects_, [](const T& object) { return !object.alive(); });
        }
    }

private:
    static T* find_in(std::vector<T>& objects, Id id) {
        if constexpr (T::anonymous) {
            return nullptr;
        } else {
            if (objects.empty() || id < objects.front().id() || objects.back().id() < id) return nullptr;
            const auto found = std::ranges::partition_point(objects, [id](const T& one) { return one.id() < id; });
            return found->id() == id ? &*found : nullptr;
        }
    }

    std::vector<T> objects_;
    std::vector<T> newborn_;
    std::vector<std::size_t> holes_;
};

}  // namespace turncoat
