#include "scenes/field/hud.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/sacrifice.hpp"
#include "game/rules/score.hpp"
#include "game/rules/turning.hpp"
#include "platform/devices.hpp"
#include "scenes/records.hpp"
#include "scenes/titles.hpp"

namespace turncoat {
namespace {

constexpr Seat first_player = 0;

// The score on show makes up one part in this many of its arrears in each tick.
constexpr int roll = 4;

void light_share(const Piece& pips, float share) {
    pips.light(static_cast<int>(share * static_cast<float>(pips.children().size()) + 0.01f));
}

/// Shows the one child that is that far along the row.
void show_share(const Piece& row, float share) {
    const std::vector<Piece> all = row.children();
    const auto reached = static_cast<std::size_t>(share * static_cast<float>(all.size()));
    for (std::size_t i = 0; i < all.size(); ++i) all[i].show(i == std::min(reached, all.size() - 1));
}

std::string_view turn_status(const World& world, const Fleet& fleet) {
    if (!can_turn(world, fleet)) return "charging";
    return fleet.marked == Id::none ? "ready" : "marked";
}

int count_legs(const Run& run) {
    if (run.mode->order == Order::endless) return 0;
    if (run.mode->order == Order::stages) return static_cast<int>(run.mode->stages.size());
    int legs = 0;
    while (leg_of(run, legs)) ++legs;
    return legs;
}

}  // namespace

Hud::Hud(const Services& services, TexturePool::Scope& textures, const World& world, Audience audience)
    : services_(&services),
      screen_(std::make_unique<Screen>(services.content.screen(world.mode().classic() ? "hud-classic" : "hud"),
                                       textures, services.audio)),
      field_area_((*screen_)["field"].area()),
      best_(best_score(services, world.run())),
      legs_(count_legs(world.run())) {
    if (!world.mode().classic()) {
        banners_ = std::make_unique<Banners>(services, *screen_, field_area_);
        cards_ = std::make_unique<FleetCards>(services.content, (*screen_)["fleet"]);
    }
    if (banners_) show_flagship(*world.run().flagship);
    (*screen_)["for-player"].show(audience == Audience::player);
    if (banners_) (*screen_)["prompts"].show(audience == Audience::player);
    observe(world, {});
}

void Hud::show_flagship(const HullKind& flagship) {
    const Piece panel = (*screen_)["left"];
    for (const Piece& life : panel["lives"].children()) life.widget().look = flagship.look(Side::friendly);
    panel["stage-marker"].widget().look = flagship.look(Side::friendly);
}

void Hud::chime() const {
    if (banners_ && !banners_->sound().empty()) (*screen_)[banners_->sound()].play();
}

void Hud::jump(const World& world) {
    score_shown_ = world.tally.score;
    if (banners_) banners_->clear(world);
    observe(world, {});
    // A paused replay gives it no more ticks, and nothing should be left half way in.
    screen_->settle();
}

void Hud::observe(const World& world, std::span<const Event> events) {
    Screen& screen = *screen_;
    const Strings& strings = services_->content.strings;
    score_shown_ += (world.tally.score - score_shown_ + roll - 1) / roll;
    score_shown_ = std::min(score_shown_, world.tally.score);
    screen["score"].fill(strings.number(score_shown_));
    screen["best"].fill(strings.number(std::max({best_, score_shown_, world.tally.forfeited})));
    show_keys(world.mode().classic());
    if (banners_) {
        show_standing(world);
        show_stage(world);
        show_charge(world);
        show_fleet(world);
        banners_->observe(world, events);
    } else {
        show_classic(world);
    }
    screen.update();
}

void Hud::show_keys(bool classic) {
    const Piece panel = (*screen_)["for-player"];
    const auto label = [this](Action action) { return services_->devices.label(action); };
    const Devices::Steering steering = services_->devices.steering();
    panel["move-arrows"].show(steering == Devices::Steering::arrows);
    panel["move-stick"].show(steering == Devices::Steering::pad);
    panel["move-keys"].show(steering == Devices::Steering::keys);
    panel["move-keys"].fill({{"up", label(Action::up)},
                             {"left", label(Action::left)},
                             {"down", label(Action::down)},
                             {"right", label(Action::right)}});
    panel["fire-key"].fill(label(Action::fire));
    panel["pause-key"].fill(label(Action::pause));
    if (classic) return;
    panel["turn-key"].fill(label(Action::turn));
    panel["sacrifice-key"].fill(label(Action::sacrifice));
    panel["focus-key"].fill(label(Action::focus));
}

void Hud::show_classic(const World& world) {
    Screen& screen = *screen_;
    screen["mode"].fill(title_of(services_->content, world.mode()));
    screen["goal"].show_only(world.mode().hits_turn ? "turn" : "destroy");
    screen["time"].fill(services_->content.strings.duration(world.tick()));
    screen["enemies"].fill(std::to_string(world.objects.count<Enemy>()));
    screen["ships"].fill(std::to_string(world.objects.count<Player>()));
}

void Hud::show_standing(const World& world) {
    const Piece panel = (*screen_)["left"];
    const Fleet& fleet = world.fleets[first_player];
    panel["multiplier"].change(std::to_string(multiplier(world)));
    panel["multiplier-pips"].light(multiplier(world));
    panel["gun-pips"].light(fleet.gun_level + 1);

    const int lives_unshown = fleet.lives - static_cast<int>(panel["lives"].children().size());
    panel["lives"].light(fleet.lives, 0.08f);
    panel["more-lives"].show(lives_unshown > 0);
    panel["more-lives"].fill(std::to_string(lives_unshown));
}

void Hud::show_stage(const World& world) {
    const Piece panel = (*screen_)["left"];
    const float progress = world.stage.progress();
    panel["stage-number"].fill(leg_title(services_->content, "hud", world.mode().order, world.stage.number()));
    panel["stage-count"].show(legs_ > 0);
    panel["stage-count"].fill(std::to_string(legs_));
    panel["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    panel["stage-place"].fill(place_of(services_->content, world.stage.plan()));
    panel["stage-progress"].stretch(progress);
    panel["stage-marker"].shift({progress * panel["stage-progress"].area().size().x, 0});
}

void Hud::show_charge(const World& world) {
    Screen& screen = *screen_;
    const Fleet& fleet = world.fleets[first_player];
    const ChargeRules& rules = world.rules().charge;
    screen["charge"].fill(std::to_string(static_cast<int>(fleet.charge)));
    light_share(screen["charge-dial"], fleet.charge / rules.full);
    screen["turnings"].fill(std::to_string(static_cast<int>(fleet.charge / std::max(rules.turning, 1.0f))));
    screen["charge-glow"].show(can_turn(world, fleet));
    screen["turn-status"].show_only(turn_status(world, fleet));

    const Player* flagship = world.flagship(first_player);
    screen["sacrifice-status"].show_only(flagship && can_sacrifice(world, *flagship) ? "ready" : "waiting");
    light_share(screen["heat-pips"], world.heat);
    show_share(screen["heat-names"], world.heat);
}

void Hud::show_fleet(const World& world) {
    Screen& screen = *screen_;
    screen["slots"].fill({{"filled", std::to_string(filled_slots(world, first_player))},
                          {"slots", std::to_string(slots_per_fleet(world))}});
    cards_->observe(world, first_player);
}

}  // namespace turncoat
