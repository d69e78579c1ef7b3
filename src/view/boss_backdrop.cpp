#include "view/boss_backdrop.hpp"

#include <fmt/format.h>

#include <limits>

namespace turncoat {
namespace {

// It comes from the World alone, so that it is right after a seek or a rewind.
int ticks_of_dark(const World& world, const Ship& ship, int full) {
    const Boss& boss = *ship.components.get<Boss>();
    const BossRules& rules = world.rules().boss;
    if (const auto* surrender = ship.components.get<Surrender>()) return full - surrender->age;
    const bool first = boss.attack == 0 || world.run().attack;
    const int lead_in = world.run().attack ? lead_in_of_lone_attack(world.rules()) : rules.declare;
    switch (boss.phase) {
        case Boss::Phase::resting: return first ? lead_in - boss.timer.left : full;
        case Boss::Phase::attacking: return first ? lead_in + rules.timeout - boss.timer.left : full;
        case Boss::Phase::dying: return std::min(boss.timer.left, full);
        default: return 0;
    }
}

}  // namespace

BossBackdrop::BossBackdrop(const Content& content, TexturePool::Scope& textures, const HullSet& hulls,
                           float magnification) {
    // A name may have come from a replay, so it is only ever compared with those that are installed.
    for (const std::string& path : content.files.list("sprites/backdrops", ".svg")) {
        for (const HullKind* hull : hulls) {
            if (hull->boss() && path == fmt::format("sprites/backdrops/{}.svg", hull->name))
                images_[hull] = textures.load(path, magnification);
        }
    }
}

void BossBackdrop::follow(const World& world) {
    constexpr int fade_ticks = 45;
    const Enemy* boss = world.boss();
    const auto image = boss ? images_.find(&boss->hull()) : images_.end();
    strength_ = 0;
    if (boss == nullptr || image == images_.end()) return;
    shown_ = image->second;
    strength_ = std::clamp(static_cast<float>(ticks_of_dark(world, *boss, fade_ticks)) / fade_ticks, 0.0f, 1.0f);
}

void BossBackdrop::draw(DrawList& list) const {
    if (strength_ > 0)
        list.add({{.image = shown_}, field.centre(), {.alpha = strength_}, std::numeric_limits<Layer>::max()});
}

}  // namespace turncoat
