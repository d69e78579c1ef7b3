#include "view/expedition/expedition_hud.hpp"

#include "game/draw/layers.hpp"
#include "game/expedition/classes.hpp"
#include "game/rules/combat.hpp"
#include "ui/display_names.hpp"
#include "view/expedition/cards.hpp"
#include "view/expedition/fleet_strips.hpp"

namespace turncoat {

ExpeditionHud::ExpeditionHud(const Services& services, TexturePool::Scope& textures, const ExpeditionArt& art)
    : content_(&services.content),
      art_(&art),
      screen_(services.content.screen("expedition-hud"), textures, services.audio) {
    constexpr std::size_t long_line = 200;
    words_.reserve(long_line);
}

void ExpeditionHud::observe(const World& world, std::span<const Event> events, bool silent) {
    const Expedition& expedition = *world.expedition();
    show_classes(screen_["classes"], expedition, *art_);
    show_boons(screen_["boons"], expedition, *art_, events);
    for (const Event& event : events) {
        if (event.kind == EventKind::class_rose) {
            announce_bonus(expedition, static_cast<std::size_t>(event.amount));
            if (!silent) screen_["bonus"].play();
        }
        const Boon* twist = expedition.here().twist;
        if (event.kind != EventKind::stop_began || !twist) continue;
        fill_placeholders(words_, content_->strings["expedition.twist"],
                          {{"name", title_in(*content_, "twists", twist->name)},
                           {"rule", note_on(*content_, "twist-notes", twist->name)}});
        screen_["twist"]["words"].fill(words_);
        screen_["twist"].show();
        screen_["twist"].replay();
    }
    screen_.update();
}

void ExpeditionHud::announce_bonus(const Expedition& expedition, std::size_t ship_class) {
    const ShipClass& risen = expedition.rules->classes[ship_class];
    const std::size_t level = std::max<std::size_t>(expedition.classes.at(ship_class).bonuses, 1) - 1;
    fill_placeholders(words_, content_->strings["expedition.class-rose"],
                      {{"name", title_in(*content_, "classes", risen.name)},
                       {"hulls", std::to_string(ShipClass::needs.at(level))},
                       {"rule", note_on(*content_, "class-notes", risen.bonuses.at(level).name)}});
    const WidgetRef line = screen_["class-rose"];
    line["words"].fill(words_);
    art_->put(line["icon"], art_->of(risen));
    line.show();
    line.replay();
}

void ExpeditionHud::draw_emblems(DrawList& list, const World& world) const {
    // Shares of an emblem's own size.
    constexpr float small = 0.24f;
    constexpr float large = 0.34f;
    const std::deque<ShipClass>& classes = world.expedition()->rules->classes;
    const float swell = 1 + 0.1f * heading(static_cast<float>(world.tick() % 60) * 6).x;
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (enemy.hull().classes == 0 || !on_screen(enemy) || enemy.components.has<Squadron>() != leads_squadron(enemy))
            return;
        const bool marked = std::ranges::count(world.fleets, enemy.id(), &FleetState::marked) > 0;
        Vec2 place = enemy.sprite(list).position - Vec2{enemy.extent() + 12, enemy.extent() / 2};
        for (std::size_t i = 0; i < classes.size(); ++i) {
            const bool completes = completes_class(world, enemy, i);
            if (!completes && !(marked && enemy.hull().in_class(i))) continue;
            const float size = completes ? large * swell : small;
            list.add({art_->of(classes[i]), place, {.scale = {size, size}}, layers::cues});
            place.y += 20;
        }
    });
}

}  // namespace turncoat
