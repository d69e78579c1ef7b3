#include "game/definitions/definitions.hpp"

#include <fmt/format.h>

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

FleetEntry Definitions::fleet_entry(std::string_view text) const {
    // A hull's own name may have a colon in it.
    const std::size_t colon = find_named(hulls, text) ? std::string_view::npos : text.rfind(':');
    const std::string_view name = text.substr(0, colon);
    const HullKind* hull = find_named(hulls, name);
    if (!hull) throw Error(unknown("hull", name, names_of(hulls)));
    if (!hull->turnable()) throw Error(fmt::format("'{}' cannot be turned, so it cannot be in a fleet", name));
    if (colon == std::string_view::npos) return {hull, hull->least_rank};
    if (!rules.promotion) throw Error(fmt::format("'{}' has a rank, and these rules have no [promotion]", text));

    std::vector<std::string> words;
    for (const Rank rank : all_ranks) {
        if (word_for(rank) == text.substr(colon + 1)) return {hull, std::max(rank, hull->least_rank)};
        words.emplace_back(word_for(rank));
    }
    throw Error(unknown("rank", text.substr(colon + 1), words));
}

std::string to_text(FleetEntry entry) {
    if (entry.rank <= entry.hull->least_rank) return entry.hull->name;
    return fmt::format("{}:{}", entry.hull->name, word_for(entry.rank));
}

}  // namespace turncoat
