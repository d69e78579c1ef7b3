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
struct PlayerAction {
    BindingProfile hands = BindingProfile::solo;
    Action action = Action::fire;

    friend bool operator==(PlayerAction, PlayerAction) = default;
};

// As in settings.toml and the strings file.
std::string_view name_of(BindingProfile hands);
std::string_view name_of(Action action);

/// The actions that can be rebound.
std::span<const Action> actions_of(BindingProfile hands);

/// How many keys or buttons one action can have.
constexpr std::size_t most_on(DeviceType device_type) {
    return device_type == DeviceType::pad ? 2 : 3;
}

/// Esc and Start always pause, and do nothing else in a run.
KeyOrButton fixed_pause(DeviceType device_type);

/// Menus heed pause and restart too, so those cannot have what works the menus.
bool may_bind(Action action, KeyOrButton control);

/// A name that makes no sense is left out, and a list of nothing else is the default's.
Bindings bindings_of(const Rebindings& changes);
/// A message for each thing that `bindings_of` leaves out.
std::vector<std::string> mistakes_in(const Rebindings& changes);

/// Puts it at that place in the action's list, or at the end of a shorter one. `may_bind` must allow it.
void put_binding(Rebindings& changes, PlayerAction duty, std::size_t place, KeyOrButton control);
void remove_binding(Rebindings& changes, PlayerAction duty, KeyOrButton control);
void reset_bindings(Rebindings& changes, BindingProfile hands);

/// Something else that the key or button would do at the same time.
std::optional<PlayerAction> clash_with(const Bindings& bindings, PlayerAction duty, KeyOrButton control);

}  // namespace turncoat
