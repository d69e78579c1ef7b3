// An object's behaviours: at most one of each type, held by value, and added or removed while the game runs.
#pragma once

#include <bit>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "core/hash.hpp"

namespace turncoat {

/// Gives a component hooks that do nothing. One that it declares itself hides the one here, so a hook with the
/// wrong parameters fails to compile and is never skipped in silence.
struct Component {
    /// A base with members that need no hashing hides this with its own size.
    static constexpr std::size_t stateless_size = 0;

    /// Once, just before its first update.
    void start(auto&... /*owner_and_context*/) {}
    void update(auto&... /*owner_context_and_input*/) {}
    void draw(auto&... /*list_owner_and_context*/) const {}
};

/// Hooks run in the order of `Types`, whatever the order of adding. Each type has a place of its own and removal
/// only clears a bit, so a component can remove itself, or any other, from inside a hook.
/// Each type also has an `id` below 64. The hash goes by that alone, so `Types` can be put in any order.
template <class... Types>
class ComponentSet {
    template <class T>
    static constexpr std::uint64_t bit = std::uint64_t{1} << T::id;
    static_assert(std::popcount((bit<Types> | ...)) == sizeof...(Types), "two components have the same id");

public:
    /// Calls `visit.operator()<T>()` for each type.
    static void for_each_type(auto&& visit) { (visit.template operator()<Types>(), ...); }

    /// Replaces one of the same type. The new one will be started.
    template <class T>
    T& add(const T& component = {}) {
        present_ |= bit<T>;
        started_ &= ~bit<T>;
        return std::get<T>(components_) = component;
    }

    template <class... Ts>
    void remove() {
        present_ &= ~(bit<Ts> | ...);
    }

    template <class Base>
    void remove_derived_from() {
        present_ &= ~((std::is_base_of_v<Base, Types> ? bit<Types> : 0) | ...);
    }

    template <class T>
    bool has() const {
        return (present_ & bit<T>) != 0;
    }

    template <class T>
    T* get() {
        return has<T>() ? &std::get<T>(components_) : nullptr;
    }

    template <class T>
    const T* get() const {
        return has<T>() ? &std::get<T>(components_) : nullptr;
    }

    /// Calls `visit` with each that is present.
    void for_each(auto&& visit) { ((has<Types>() ? visit(std::get<Types>(components_)) : void()), ...); }

    /// Stops early if the owner is released on the way.
    void update(auto& owner, auto& context, const auto& input) {
        for_each([&]<class T>(T& component) {
            if (owner.alive() && (started_ & bit<T>) == 0) {
                started_ |= bit<T>;
                component.start(owner, context);
            }
            if (has<T>() && owner.alive()) component.update(owner, context, input);
        });
    }

    void draw(auto& list, const auto& owner, const auto& context) const {
        ((has<Types>() ? std::get<Types>(components_).draw(list, owner, context) : void()), ...);
    }

    /// A component with any state must have a `hash`.
    void hash(Hasher& hasher) const {
        hasher.add(present_, present_ & started_);
        for (std::uint64_t left = present_; left != 0; left &= left - 1) {
            for_each_type([&]<class T>() {
                if constexpr (!std::is_empty_v<T> && sizeof(T) != T::stateless_size) {
                    if (T::id == std::countr_zero(left)) hasher.add(std::get<T>(components_));
                }
            });
        }
    }

private:
    std::tuple<Types...> components_;
    std::uint64_t present_ = 0;
    std::uint64_t started_ = 0;
};

}  // namespace turncoat
