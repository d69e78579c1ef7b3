#include "game/definitions/definitions.hpp"

namespace turncoat {

std::optional<Kind> Definitions::find_kind(std::string_view name) const {
    if (const HullKind* hull = find_named(hulls, name)) return hull;
    if (const BulletKind* bullet = find_named(bullets, name)) return bullet;
    if (const PickupKind* pickup = find_named(pickups, name)) return pickup;
    return std::nullopt;
}

std::vector<std::string> Definitions::kind_names() const {
    std::vector<std::string> names = names_of(hulls);
    for (const BulletKind& bullet : bullets) names.push_back(bullet.name);
    for (const PickupKind& pickup : pickups) names.push_back(pickup.name);
    return names;
}

}  // namespace turncoat
