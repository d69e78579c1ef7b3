#include "view/hud/boss_bar.hpp"

#include "game/rules/chain.hpp"
#include "ui/display_names.hpp"

namespace turncoat {

BossBar::BossBar(const Content& content, Screen& screen)
    : content_(&content),
      bar_(screen["over-field"]["boss"]),
      declaration_(screen.find("declaration")),
      terms_(screen.find("terms")) {}

void BossBar::observe(const World& world) {
    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    const std::optional<SurrenderRules>& rules = world.rules().surrender;
    const bool surrendering = ship != nullptr && ship->surrendering() && rules;
    const bool fighting =
        boss != nullptr && (boss->phase == Boss::Phase::attacking || boss->phase == Boss::Phase::resting);
    bar_.show(fighting || surrendering);
    if (terms_) terms_->show(surrendering);
    show_declaration(world, ship);
    if (!fighting && !surrendering) return;

    bar_["boss-name"].fill(title_of(*content_, ship->hull()));
    if (fighting) show_attack(world, *ship, *boss);
    if (surrendering && rules) show_surrender(*ship, *rules);
    if (surrendering && rules && terms_) {
        const std::int64_t bounty =
            ship->worthless ? 0 : std::int64_t{ship->hull().score} * (rules->destroyed_pays + 1);
        (*terms_)["prize"].fill(title_of(*content_, *ship->hull().captain));
        (*terms_)["bounty"].fill(content_->strings.number(bounty * multiplier(world)));
    }
}

void BossBar::show_attack(const World& world, const Ship& ship, const Boss& boss) {
    const std::vector<Attack>& attacks = ship.hull().attacks;
    const bool attacking = boss.phase == Boss::Phase::attacking;
    const float refilled = 1 - static_cast<float>(boss.timer.left) / static_cast<float>(world.rules().boss.rest);
    bar_["attack-name"].change(title_of(*content_, attacks[boss.attack]));
    show_health(attacking ? boss.health_left(world) : std::max(refilled, 0.0f));
    bar_["attacks-left"].light(
        world.run().attack ? 1 : static_cast<int>(attack_count(world, ship.hull()) - boss.attack), 0);
    show_seconds(attacking ? boss.timer.left : 0);
    const std::int64_t bonus = (boss.spoiled ? 0 : attacks[boss.attack].bonus) + boss.speed_bonus(ship, world.rules());
    bar_["bonus"].show(attacking && bonus > 0);
    bar_["bonus"].fill(content_->strings.number(bonus * multiplier(world)));
    bar_["no-bonus"].show(attacking && bonus == 0);
}

void BossBar::show_surrender(const Ship& ship, const SurrenderRules& rules) {
    const Surrender& surrender = *ship.components.get<Surrender>();
    bar_["attack-name"].change(content_->strings["banners.white-flag"]);
    show_health(1 - static_cast<float>(surrender.endured) / static_cast<float>(rules.endures));
    bar_["attacks-left"].light(0, 0);
    show_seconds(rules.grace + rules.waits - surrender.age);
    bar_["bonus"].show(false);
    bar_["no-bonus"].show(false);
}

// It is timed from the attack's start, so that it has gone before the first shot.
void BossBar::show_declaration(const World& world, const Ship* ship) {
    if (!declaration_) return;
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    const bool due =
        boss != nullptr && boss->phase == Boss::Phase::resting && boss->timer.left <= world.rules().boss.declare;
    declared_ = due && !declaration_->widget().pose.visible;
    declaration_->show(due);
    if (!due) return;
    (*declaration_)["attack-name"].fill(title_of(*content_, ship->hull().attacks[boss->attack]));
    (*declaration_)["number"].fill(
        {{"number", std::to_string(boss->attack + 1)}, {"count", std::to_string(attack_count(world, ship->hull()))}});
}

// The trail drains more slowly than a heavy blow does, so that the blow shows as a pale chunk.
void BossBar::show_health(float share) {
    constexpr float drain = 0.035f;
    trail_ = std::max(share, mix(trail_, share, drain));
    bar_["boss-health"].stretch(share);
    bar_["boss-trail"].stretch(trail_);
}

void BossBar::show_seconds(int ticks) const {
    bar_["attack-time"].show(ticks > 0);
    bar_["attack-time"].fill(std::to_string((ticks + ticks_per_second - 1) / ticks_per_second));
}

}  // namespace turncoat
