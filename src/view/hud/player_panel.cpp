#include "view/hud/player_panel.hpp"

#include "game/draw/player_colours.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/sacrifice.hpp"
#include "game/rules/turning.hpp"
#include "profile/options.hpp"

namespace turncoat {
namespace {

std::string_view turn_status(const World& world, const FleetState& fleet) {
    if (fleet.life != FlagshipStatus::flying) return "";
    if (!can_afford_turn(world, fleet)) return "charging";
    if (!can_turn(world, fleet)) return "";
    return fleet.marked == Id::none ? "ready" : "marked";
}

}  // namespace

void light_share(const WidgetRef& pips, float share) {
    pips.light(static_cast<int>(share * static_cast<float>(pips.child_count()) + 0.01f));
}

PlayerPanel::PlayerPanel(const Services& services, const WidgetRef& panel, const Run& run, PlayerIndex seat)
    : services_(&services), panel_(panel), seat_(seat), cards_(services.content, panel["fleet"]) {
    for (const WidgetRef& life : panel["lives"].children())
        life.widget().look = look_of(*run.flagship_of(seat), Side::friendly, seat);
    if (run.players > 1) show_owner();
}

void PlayerPanel::show_owner() const {
    panel_["badge"].show_only(seat_ == 0 ? "first" : "second");
    panel_["player"].fill(std::to_string(seat_ + 1));
    std::vector<WidgetRef> coloured{panel_["player"], panel_["charge-glow"], panel_["turn-status"]["ready"]};
    for (const char* row : {"charge-dial", "gun-pips"})
        std::ranges::copy(panel_[row].children(), std::back_inserter(coloured));
    for (const WidgetRef& piece : coloured) piece.widget().look = coloured_for(seat_, piece.widget().look);
}

void PlayerPanel::observe(const World& world) {
    show_standing(world.fleets[seat_]);
    show_charge(world);
    panel_["slots"].fill(
        {{"filled", std::to_string(filled_slots(world, seat_))}, {"slots", std::to_string(slots_per_fleet(world))}});
    cards_.set_slots(slots_per_fleet(world));
    cards_.observe(world, seat_, services_->options().shake > 0);
    if (world.run().players == 1) return;

    const bool out = is_out(world, seat_);
    panel_["benched"].show(out);
    for (const char* in_play : {"fleet", "turn-status", "sacrifice-status"})
        panel_[in_play].show(!out && !world.fleets[seat_].away);
}

void PlayerPanel::show_standing(const FleetState& fleet) const {
    panel_["gun-pips"].light(fleet.gun_level + 1);
    const int lives_unshown = fleet.lives - panel_["lives"].child_count();
    panel_["lives"].light(fleet.lives, 0.08f);
    panel_["more-lives"].show(lives_unshown > 0);
    panel_["more-lives"].fill(std::to_string(lives_unshown));
}

void PlayerPanel::show_charge(const World& world) const {
    const FleetState& fleet = world.fleets[seat_];
    const ChargeRules& rules = world.rules().charge;
    panel_["charge"].fill(std::to_string(static_cast<int>(fleet.charge)));
    light_share(panel_["charge-dial"], fleet.charge / rules.full);
    panel_["charge-glow"].show(can_turn(world, fleet));
    panel_["turn-status"].show_only(turn_status(world, fleet));
    if (world.run().players == 1) {
        panel_["turnings"].fill(
            std::to_string(static_cast<int>(fleet.charge / std::max(turning_price(world, seat_), 1.0f))));
    }

    const Player* flagship = world.flagship(seat_);
    const bool ready = flagship != nullptr && can_sacrifice(world, *flagship);
    panel_["sacrifice-status"].show_only(ready ? "ready" : "waiting");
}

}  // namespace turncoat
