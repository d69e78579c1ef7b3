// Values in one flat array, named by their slot. Slots link values together, so a copy of a pool needs no repair.
#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "core/hash.hpp"

namespace turncoat::pattern {

/// Counts from 1.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = 0;

template <class T>
class Pool {
public:
    void reserve(std::size_t count) {
        values_.reserve(count);
        free_.reserve(count);
    }

    /// May move every value, so hold slots across this call and not references.
    Slot add(const T& value) {
        if (free_.empty()) {
            values_.push_back(value);
            return static_cast<Slot>(values_.size());
        }
        const Slot slot = free_.back();
        free_.pop_back();
        (*this)[slot] = value;
        return slot;
    }

    /// Returns the value, and leaves a blank in its slot.
    T remove(Slot slot) {
        const T value = (*this)[slot];
        (*this)[slot] = T{};
        free_.push_back(slot);
        return value;
    }

    T& operator[](Slot slot) {
        assert(slot != no_slot && slot <= values_.size());
        return values_[slot - 1];
    }

    const T& operator[](Slot slot) const {
        assert(slot != no_slot && slot <= values_.size());
        return values_[slot - 1];
    }

    std::size_t size() const { return values_.size() - free_.size(); }

    /// The free slots count, because their order decides which slots later values get.
    void hash(Hasher& hasher) const { hasher.add(values_, free_); }

    /// The same, with `add(slot)` to hash each value.
    void hash(Hasher& hasher, auto add) const {
        hasher.add(values_.size());
        for (Slot slot = 1; slot <= values_.size(); ++slot) add(slot);
        hasher.add(free_);
    }

private:
    std::vector<T> values_;
    std::vector<Slot> free_;
};

}  // namespace turncoat::pattern
