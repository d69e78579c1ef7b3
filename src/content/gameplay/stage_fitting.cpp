#include "content/gameplay/stage_fitting.hpp"

#include <fmt/ranges.h>

#include "core/text.hpp"

namespace turncoat {
namespace {

bool has_hostile_weapon(const HullKind& hull) {
    return hull.hostile && hull.hostile->weapon;
}

void fit_fleet(const Definitions& definitions, ConfigValue& list) {
    std::vector<std::string> entries = comma_list(list.text);
    const auto unfit = [&](const std::string& entry) {
        const HullKind* hull = find_named(definitions.hulls, entry.substr(0, entry.find(':')));
        return hull != nullptr && !hull->turnable();
    };
    if (std::erase_if(entries, unfit) > 0) list.text = fmt::format("{}", fmt::join(entries, ", "));
}

// `hull` is null for a lesson, and for the map itself.
void fit_properties(const Definitions& definitions, const HullKind* hull, ConfigValue& properties) {
    for (ConfigValue& property : properties.items) {
        if (property.key == "fleet" || property.key == "consorts") fit_fleet(definitions, property);
    }
    if (hull == nullptr) return;
    std::erase_if(properties.items, [&](const ConfigValue& property) {
        return (property.key == "squadron" && !can_fly_in_squadron(*hull)) ||
               (property.key == "pattern" && !has_hostile_weapon(*hull));
    });
}

}  // namespace

bool can_fly_in_squadron(const HullKind& hull) {
    return !hull.heavy() && hull.hostile && hull.friendly && hull.hostile->controller == ControllerKind::path;
}

void fit_to_hulls(const Definitions& definitions, tiled::Layer& layer) {
    fit_properties(definitions, nullptr, layer.properties);
    std::erase_if(layer.objects, [&](const tiled::Object& object) {
        const HullKind* hull = find_named(definitions.hulls, object.type);
        return hull != nullptr && !hull->hostile;
    });
    for (tiled::Object& object : layer.objects)
        fit_properties(definitions, find_named(definitions.hulls, object.type), object.properties);
    for (tiled::Layer& child : layer.layers) fit_to_hulls(definitions, child);
}

}  // namespace turncoat
