// The player's changes to the default controls: how they are read, made and checked.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/input/bindings.hpp"
#include "profile/options.hpp"

namespace turncoat {

/// One action of one player.
struct Duty {
    Hands hands = Hands::solo;
    Action action = Action::fire;

    friend bool operator==(Duty, Duty) = default;
};

// As in settings.toml and the strings file.
std::string_view name_of(Hands hands);
std::string_view name_of(Action action);

/// The actions that can be rebound.
std::span<const Action> actions_of(Hands hands);

/// How many keys or buttons one action can have.
constexpr std::size_t most_on(Gear gear) {
    return gear == Gear::pad ? 2 : 3;
}

/// Esc and Start always pause, and do nothing else in a run.
KeyOrButton fixed_pause(Gear gear);

/// Menus heed pause and restart too, so those cannot have what works the menus.
bool may_bind(Action action, KeyOrButton control);

/// A name that makes no sense is left out, and a list of nothing else is the default's.
Bindings bindings_of(const Rebindings& changes);
/// A message for each thing that `bindings_of` leaves out.
std::vector<std::string> mistakes_in(const Rebindings& changes);

/// Puts it at that place in the action's list, or at the end of a shorter one. `may_bind` must allow it.
void put_binding(Rebindings& changes, Duty duty, std::size_t place, KeyOrButton control);
void remove_binding(Rebindings& changes, Duty duty, KeyOrButton control);
void reset_bindings(Rebindings& changes, Hands hands);

/// Something else that the key or button would do at the same time.
std::optional<Duty> clash_with(const Bindings& bindings, Duty duty, KeyOrButton control);

}  // namespace turncoat
