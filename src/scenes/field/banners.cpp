#include "scenes/field/banners.hpp"

#include "game/rules/allies.hpp"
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
    : services_(&services), screen_(&screen), overlay_(screen["over-field"]), field_area_(field_area) {}

void Banners::observe(const World& world, std::span<const Event> events) {
    sound_ = count_ ? count_->update() : "";
    if (up_ && up_->has_left()) clear_banner();
    if (std::exchange(stage_announced_, world.stage.number()) != world.stage.number()) announce_stage(world);
    announce_events(world, events);
    show_prompts(world);
    show_boss(world);
}

void Banners::clear(const World& world) {
    stage_announced_ = world.stage.number();
    boss_trail_ = 0;
    clear_banner();
    overlay_["prompt"].show(false);
}

void Banners::clear_banner() {
    if (up_) up_->show(false);
    up_.reset();
    count_.reset();
}

Piece Banners::announce(std::string_view banner) {
    clear_banner();
    const Piece piece = up_.emplace((*screen_)[banner]);
    piece.show();
    piece.replay();
    return piece;
}

void Banners::announce_stage(const World& world) {
    const Piece card = announce("stage-card");
    card["stage-number"].fill(std::to_string(world.stage.number()));
    card["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    card["stage-place"].fill(place_of(services_->content, world.stage.plan()));
}

void Banners::announce_cleared(const World& world, std::int64_t payout) {
    const Piece card = announce("cleared");
    card["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    count_.emplace(services_->content.strings, std::vector<CountUp::Line>{{card["turned"], world.tally.turned},
                                                                          {card["slots-filled"], filled_slots(world)},
                                                                          {card["survivors"], payout}});
    sound_ = "whoosh";
}

void Banners::announce_events(const World& world, std::span<const Event> events) {
    const Content& content = services_->content;
    for (const Event& event : events) {
        switch (event.kind) {
            case EventKind::boss_warning: {
                const auto* boss = world.objects.find<Ship>(event.subject);
                announce("boss-warning")["boss-name"].fill(boss ? title_of(content, boss->hull()) : "");
                break;
            }
            case EventKind::attack_cleared:
                announce("attack-cleared")["points"].fill(content.strings.number(event.points));
                break;
            case EventKind::stage_cleared: announce_cleared(world, event.points); break;
            case EventKind::extra_life:
                if (!up_) announce("extra-life");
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

void Banners::show_boss(const World& world) {
    const Piece bar = overlay_["boss"];
    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    const bool fighting =
        boss != nullptr && (boss->phase == Boss::Phase::attacking || boss->phase == Boss::Phase::resting);
    bar.show(fighting);
    if (!fighting) return;

    const std::vector<Attack>& attacks = ship->hull().attacks;
    const bool attacking = boss->phase == Boss::Phase::attacking;
    const float refilled = 1 - static_cast<float>(boss->timer.left) / static_cast<float>(world.rules().boss.rest);
    bar["boss-name"].fill(title_of(services_->content, ship->hull()));
    bar["attack-name"].change(title_of(services_->content, attacks[boss->attack]));
    show_boss_health(attacking ? boss->health_left(world) : refilled);
    bar["attacks-left"].light(static_cast<int>(attacks.size() - boss->attack), 0);
    bar["attack-time"].show(attacking);
    bar["attack-time"].fill(std::to_string((boss->timer.left + ticks_per_second - 1) / ticks_per_second));
    bar["bonus"].show(attacking && !boss->spoiled);
    bar["bonus"].fill(services_->content.strings.number(std::int64_t{attacks[boss->attack].bonus} * multiplier(world)));
    bar["no-bonus"].show(attacking && boss->spoiled);
}

// The trail drains more slowly than a heavy blow does, so that the blow shows as a pale chunk.
void Banners::show_boss_health(float share) {
    constexpr float drain = 0.035f;
    boss_trail_ = std::max(share, mix(boss_trail_, share, drain));
    overlay_["boss-health"].stretch(share);
    overlay_["boss-trail"].stretch(boss_trail_);
}

}  // namespace turncoat
