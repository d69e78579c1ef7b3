#include "view/hud/button_prompts.hpp"

#include "platform/input/input_system.hpp"

namespace turncoat {

std::string direction_keys_label(const Services& services, PlayerIndex seat) {
    const InputSystem& devices = services.devices;
    const Strings& strings = services.content.strings;
    if (devices.steering(seat) == InputSystem::Steering::arrows) return strings["hud.move-arrows"];
    return fill_placeholders(strings["hud.move-keys"], {{"up", devices.label(Action::up, seat)},
                                                        {"left", devices.label(Action::left, seat)},
                                                        {"down", devices.label(Action::down, seat)},
                                                        {"right", devices.label(Action::right, seat)}});
}

std::string steering_label(const Services& services, PlayerIndex seat) {
    const InputSystem& devices = services.devices;
    const Strings& strings = services.content.strings;
    if (seat == 0 && devices.in_use() == InputSystem::Kind::touch) return strings["lesson.drag"];
    if (devices.steering(seat) == InputSystem::Steering::pad) return strings["hud.move-stick"];
    return direction_keys_label(services, seat);
}

void show_keys(const WidgetRef& panel, const Services& services, PlayerIndex seat, bool with_fleet) {
    const auto show = [&](std::string_view cap, Action action) {
        panel[cap].fill(services.devices.label(action, seat));
    };
    panel["move-key"].fill(steering_label(services, seat));
    show("fire-key", Action::fire);
    if (!with_fleet) return;
    show("turn-key", Action::turn);
    show("sacrifice-key", Action::sacrifice);
    show("focus-key", Action::focus);
}

}  // namespace turncoat
