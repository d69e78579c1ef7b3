#include "scenes/menus/formation_charts.hpp"

#include <algorithm>
#include <span>

#include "game/components/formation.hpp"
#include "game/world.hpp"
#include "ui/display_names.hpp"

namespace turncoat {
namespace {

// The chart's "field" is as wide as the real one, unless the formation would then stick out of it.
void plot_stations(const WidgetRef& chart, std::span<const Vec2> stations, std::string_view title) {
    const std::vector<WidgetRef> allies = chart["stations"].children();
    stations = stations.first(std::min(stations.size(), allies.size()));
    Rect extent;
    for (const Vec2 station : stations) extent = extent.joined({station, station});
    const Vec2 room = chart["field"].widget().design().size;
    const float scale =
        std::min(room.x / std::max(field.size().x, extent.size().x), room.y / std::max(extent.size().y, 1.0f));

    chart["leader"].shift(extent.centre() * -scale);
    for (std::size_t i = 0; i < allies.size(); ++i) {
        allies[i].show(i < stations.size());
        if (i < stations.size()) allies[i].shift((stations[i] - extent.centre()) * scale);
    }
    chart["title"].fill(title);
}

}  // namespace

void show_formations(const WidgetRef& charts, const Content& content, const HullKind& flagship) {
    const auto* formation = flagship.behaviours.find<FormationDef>();
    charts.show(formation != nullptr);
    if (formation == nullptr) return;
    plot_stations(charts["spread"], formation->spread, note_on(content, "spread-formations", flagship.name));
    plot_stations(charts["focused"], formation->focused, note_on(content, "focused-formations", flagship.name));
}

}  // namespace turncoat
