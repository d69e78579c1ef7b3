// An object's behaviours: at most one of each type, held by value, and added or removed while the game runs.
#pragma once

#include <bitset>
#include <tuple>
#include <type_traits>

#include "core/hash.hpp"

namespace turncoat {

/// Gives a component hooks that do nothing. One that it declares itself hides the one here, so a hook with the
/// wrong parameters fails to compile and is never skipped in silence.
struct Component {
    /// Once, just before its first update.
    void start(auto&... /*owner_and_context*/) {}
    void update(auto&... /*owner_context_and_input*/) {}
    void draw(auto&... /*list_owner_and_context*/) const {}
};

/// Hooks run in the order of `Types`, whatever the order of adding. Each type has a place of its own and removal
/// only clears a bit, so a component can remove itself, or any other, from inside a hook.
template <class... Types>
class ComponentSet {
public:
    /// Replaces one of the same type. The new one will be started.
    template <class T>
    T& add(const T& component = {}) {
        present_.set(index_of<T>());
        started_.reset(index_of<T>());
        return std::get<T>(components_) = component;
    }

    template <class... Ts>
    void remove() {
        (present_.reset(index_of<Ts>()), ...);
    }

    template <class T>
    bool has() const {
        return present_[index_of<T>()];
    }

    template <class T>
    T* get() {
        return has<T>() ? &std::get<T>(components_) : nullptr;
    }

    template <class T>
    const T* get() const {
        return has<T>() ? &std::get<T>(components_) : nullptr;
    }

    /// Stops early if the owner is released on the way.
    template <class Owner, class Context, class Input>
    void update(Owner& owner, Context& context, const Input& input) {
        const auto run = [&]<class T>(T& component) {
            if (has<T>() && owner.alive() && !started_[index_of<T>()]) {
                started_.set(index_of<T>());
                component.start(owner, context);
            }
            if (has<T>() && owner.alive()) component.update(owner, context, input);
        };
        (run(std::get<Types>(components_)), ...);
    }

    template <class List, class Owner, class Context>
    void draw(List& list, const Owner& owner, const Context& context) const {
        ((has<Types>() ? get<Types>()->draw(list, owner, context) : void()), ...);
    }

    void hash(Hasher& hasher) const {
        hasher.add(present_.to_ullong(), (present_ & started_).to_ullong());
        ((has<Types>() ? hasher.add(*get<Types>()) : void()), ...);
    }

private:
    template <class T>
    static constexpr std::size_t index_of() {
        static_assert((std::is_same_v<T, Types> || ...), "not a component of this set");
        std::size_t index = 0;
        static_cast<void>(((++index, std::is_same_v<T, Types>) || ...));
        return index - 1;
    }

    std::tuple<Types...> components_;
    std::bitset<sizeof...(Types)> present_;
    std::bitset<sizeof...(Types)> started_;
};

}  // namespace turncoat
