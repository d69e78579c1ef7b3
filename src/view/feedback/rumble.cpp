#include "view/feedback/rumble.hpp"

#include "platform/input/input_system.hpp"

namespace turncoat {

void rumble_for(std::span<const Event> events, const World& world, InputSystem& devices) {
    for (const Event& event : events) {
        const auto shake_owner = [&](float strength, int ticks) {
            if (const auto* ship = world.objects.find<Player>(event.subject))
                devices.rumble(ship->seat, strength, ticks);
        };
        switch (event.kind) {
            case EventKind::death: shake_owner(1, 30); break;
            case EventKind::sacrifice: shake_owner(0.7f, 18); break;
            case EventKind::promoted: shake_owner(0.5f, 14); break;
            case EventKind::turned: shake_owner(0.35f, 8); break;
            case EventKind::kill:
                if (!event.hull->boss()) break;
                for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat)
                    devices.rumble(seat, 0.9f, 45);
                break;
            default: break;
        }
    }
}

}  // namespace turncoat
