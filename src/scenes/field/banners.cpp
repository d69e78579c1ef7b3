#include "scenes/field/banners.hpp"

#include "game/rules/score.hpp"
#include "game/rules/turning.hpp"
#include "platform/devices.hpp"
#include "scenes/titles.hpp"

namespace turncoat {
namespace {

// The key is shown over whatever is in range until the player has turned this many.
constexpr int turnings_prompted = 3;

const Ship* ship_to_prompt(const World& world) {
    const Fleet& fleet = world.fleets[0];
    if (!can_turn(world, fleet)) return nullptr;
    const auto* marked = world.objects.find<Ship>(fleet.marked);
    if (marked && (marked->prompt || marked->flagged() || world.tally.turned < turnings_prompted)) return marked;
    return nullptr;
}

}  // namespace

Banners::Banners(const Services& services, Screen& screen, Rect field_area)
    : services_(&services), overlay_(screen["over-field"]), field_area_(field_area) {}

void Banners::observe(const World& world, std::span<const Event> events) {
    if (std::exchange(stage_announced_, world.stage.number()) != world.stage.number()) {
        const Piece card = announce("stage", 150);
        card["stage-number"].fill(std::to_string(world.stage.number()));
        card["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    }
    announce_events(world, events);

    constexpr float fade_ticks = 14;
    age_ = std::min(age_ + 1, life_);
    overlay_["banners"].widget().pose.alpha =
        std::min(1.0f, static_cast<float>(std::min(age_, life_ - age_)) / fade_ticks);
    show_prompts(world);
    show_boss(world);
}

void Banners::clear(const World& world) {
    stage_announced_ = world.stage.number();
    age_ = life_ = 0;
    overlay_["prompt"].show(false);
}

Piece Banners::announce(std::string_view banner, int ticks) {
    overlay_["banners"].show_only(banner);
    age_ = 0;
    life_ = ticks;
    return overlay_["banners"][banner];
}

void Banners::announce_events(const World& world, std::span<const Event> events) {
    const Strings& strings = services_->content.strings;
    for (const Event& event : events) {
        switch (event.kind) {
            case EventKind::boss_warning: announce("warning", 140); break;
            case EventKind::attack_cleared:
                announce("attack-cleared", 100)["points"].fill(strings.number(event.points));
                break;
            case EventKind::stage_cleared:
                announce("cleared", world.mode().outro)["points"].fill(strings.number(event.points));
                break;
            case EventKind::extra_life:
                if (age_ == life_) announce("extra-life", 90);
                break;
            default: break;
        }
    }
}

void Banners::show_prompts(const World& world) const {
    const Piece prompt = overlay_["prompt"];
    const Ship* ship = ship_to_prompt(world);
    const bool was_shown = prompt.widget().pose.visible;
    prompt.show(ship != nullptr);
    if (ship) {
        constexpr float clearance = 28;
        const Vec2 above = field.grown(-50).clamp(ship->position - Vec2{0, ship->extent() + clearance});
        prompt.widget().offset = field_area_.min + above * (field_area_.size().y / field.size().y);
        if (!was_shown) prompt.snap();
        prompt["turn-key"].fill(services_->devices.label(Action::turn));
    }

    bool adrift = false;
    world.objects.for_each<Player>([&](const Player& ally) { adrift = adrift || ally.components.has<Adrift>(); });
    overlay_["rejoin"].show(adrift && world.fleets[0].lives > 0);
}

void Banners::show_boss(const World& world) const {
    const Piece bar = overlay_["boss"];
    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    const Health* health = ship ? ship->components.get<Health>() : nullptr;
    const bool fighting = boss != nullptr && health != nullptr &&
                          (boss->phase == Boss::Phase::attacking || boss->phase == Boss::Phase::resting);
    bar.show(fighting);
    if (!fighting) return;

    const std::vector<Attack>& attacks = ship->hull().attacks;
    const bool attacking = boss->phase == Boss::Phase::attacking;
    const float refilled = 1 - static_cast<float>(boss->timer.left) / static_cast<float>(world.rules().boss.rest);
    bar["boss-name"].fill(title_of(services_->content, ship->hull()));
    bar["attack-name"].fill(title_of(services_->content, attacks[boss->attack]));
    bar["boss-health"].stretch(attacking ? static_cast<float>(health->points) / static_cast<float>(health->full)
                                         : refilled);
    bar["attacks-left"].light(static_cast<int>(attacks.size() - boss->attack), 0);
    bar["attack-time"].show(attacking);
    bar["attack-time"].fill(std::to_string((boss->timer.left + ticks_per_second - 1) / ticks_per_second));
    bar["bonus"].show(attacking && !boss->spoiled);
    bar["bonus"].fill(services_->content.strings.number(std::int64_t{attacks[boss->attack].bonus} * multiplier(world)));
    bar["no-bonus"].show(attacking && boss->spoiled);
}

}  // namespace turncoat
