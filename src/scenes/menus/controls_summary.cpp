#include "scenes/menus/controls_summary.hpp"

#include "core/encoding.hpp"

namespace turncoat {
namespace {

std::string steering_of(const Strings& strings, const InputSystem& devices, PlayerIndex seat) {
    constexpr std::size_t most_letters = 20;
    switch (devices.steering(seat)) {
        case InputSystem::Steering::pad: return std::string(first_letters(devices.pad_name(seat), most_letters));
        case InputSystem::Steering::arrows: return strings["hud.move-arrows"];
        default: break;
    }
    return fill_placeholders(strings["hud.move-keys"], {{"up", devices.label(Action::up, seat)},
                                                        {"left", devices.label(Action::left, seat)},
                                                        {"down", devices.label(Action::down, seat)},
                                                        {"right", devices.label(Action::right, seat)}});
}

}  // namespace

std::string controls_of(const Strings& strings, const InputSystem& devices, PlayerIndex seat) {
    return fill_placeholders(strings["launch.controls"], {{"move", steering_of(strings, devices, seat)},
                                                          {"fire", devices.label(Action::fire, seat)},
                                                          {"turn", devices.label(Action::turn, seat)},
                                                          {"sacrifice", devices.label(Action::sacrifice, seat)},
                                                          {"focus", devices.label(Action::focus, seat)}});
}

}  // namespace turncoat
