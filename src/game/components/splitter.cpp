#include "game/components/splitter.hpp"

#include "game/objects/factory.hpp"
#include "game/world.hpp"

namespace turncoat {

void Splitter::on_kill(Ship& ship, World& world, PlayerIndex /*by*/) const {
    const auto count = static_cast<float>(def->count);
    // Round a whole circle the last piece would fly with the first.
    const float step = std::min(def->spread / std::max(count - 1, 1.0f), 360 / count);
    for (int piece = 0; piece < def->count; ++piece) {
        spawn(world, def->hull, ship.position, Id::none,
              {.course = 180 + step * (static_cast<float>(piece) - (count - 1) / 2),
               .worthless = ship.worthless,
               .grows = true,
               .escort = ship.escort});
    }
}

}  // namespace turncoat
