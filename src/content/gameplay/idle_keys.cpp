// The keys of a hull that load, and can never act. Only `check` hears of them.
#include <fmt/format.h>

#include "content/gameplay/loader.hpp"

namespace turncoat {

void warn_of_idle_keys(const Loader& loader, const HullKind& hull, const ConfigValue& file) {
    const auto need = [&](const ConfigValue& table, bool holds, std::initializer_list<std::string_view> keys,
                          std::string_view what) {
        for (const ConfigValue& item : table.items) {
            if (!holds && std::ranges::count(keys, item.key) > 0)
                loader.warn(item.where, fmt::format("'{}' does nothing without {}", item.key, what));
        }
    };
    const ControllerKind controller = hull.hostile ? hull.hostile->controller : ControllerKind::none;
    const bool patrols = controller == ControllerKind::patrol;
    need(file, patrols, {"sway", "hunts", "against", "margin", "stops", "stay", "entrance"},
         R"(controller = "patrol"; a ship that follows the player takes controller = "chase")");
    need(file, patrols || controller == ControllerKind::mirror, {"station"}, R"(controller = "patrol" or "mirror")");
    need(file, hull.boss(), {"truce", "breaks_up"}, "an [[attack]], which makes it a boss");
    need(file, hull.friendly.has_value(), {"perks", "veteran", "ace", "rank", "classes", "places"}, "[friendly]");
    need(file, hull.hostile.has_value(), {"splits", "explodes", "theft", "shelter"}, "[hostile]");
    need(file, !hull.guns.empty(), {"formation"}, "a [[gun]], which makes it a flagship");
    need(file, hull.health > 0, {"splits", "explodes"}, "'health'");
    if (const ConfigValue* hostile = TableReader(file).find("hostile")) {
        need(*hostile, controller == ControllerKind::chase, {"steering", "chases_for"}, R"(controller = "chase")");
        need(*hostile, controller == ControllerKind::script, {"script"}, R"(controller = "script")");
        need(*hostile, !hull.harmless, {"weapon"}, "harmless = false");
        if (hull.flight.script != nullptr && hull.flight.script->has(pattern::Op::fire))
            loader.warn(hostile->where,
                        "its 'script' only moves it, so the <fire> there does nothing; give it a 'weapon'");
    }
}

}  // namespace turncoat
