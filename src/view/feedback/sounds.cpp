#include "view/feedback/sounds.hpp"

#include <algorithm>
#include <utility>

#include "game/rules/allies.hpp"
#include "game/rules/turning.hpp"
#include "platform/audio/audio.hpp"
#include "view/effects/effects.hpp"

namespace turncoat {
namespace {

/// A beaten boss breaks up on every tick, and is gone after the last.
std::string_view breaking_up(Id boss, const World& world) {
    constexpr int ticks_between_bursts = 14;
    if (world.objects.find<Enemy>(boss) == nullptr) return "boss-death";
    return world.tick() % ticks_between_bursts == 0 ? "boss-breaking" : "";
}

bool has_own_sound(Id flagship, const World& world) {
    const auto* ship = world.objects.find<Player>(flagship);
    const Weapon* gun = ship ? ship->components.get<Weapon>() : nullptr;
    return gun != nullptr && gun->kind->sound != 0;
}

std::string_view sound_of(const Event& event, const World& world) {
    switch (event.kind) {
        case EventKind::volley: return has_own_sound(event.subject, world) ? "" : "shot";
        case EventKind::hit: return "hit";
        case EventKind::kill: return event.size > large_ship ? "big-kill" : "kill";
        case EventKind::graze: return "graze";
        case EventKind::lance_warning: return "lance";
        case EventKind::flag_raised: return "flag";
        case EventKind::turn_shot: return "turn-shot";
        case EventKind::turned: return "turned";
        case EventKind::ally_rejoined: return "ally-rejoined";
        case EventKind::turn_missed: return "miss";
        case EventKind::ally_hit: return "ally-hit";
        case EventKind::ally_lost: return "ally-lost";
        case EventKind::struck: return "struck";
        case EventKind::sacrifice: return "sacrifice";
        case EventKind::death: return "death";
        case EventKind::ally_retired: return "ally-retired";
        case EventKind::medal: return "medal";
        case EventKind::power_up: return "power";
        case EventKind::extra_life: return "extend";
        case EventKind::boss_warning: return "warning";
        case EventKind::attack_cleared: return "attack-cleared";
        case EventKind::stage_cleared: return "stage-cleared";
        case EventKind::attack_ended: return "attack-ended";
        case EventKind::boss_breaking: return breaking_up(event.subject, world);
        case EventKind::theft_warning: return "theft-warning";
        case EventKind::stolen: return "stolen";
        case EventKind::deflected: return "deflected";
        case EventKind::launched: return "launched";
        case EventKind::mended: return "mended";
        case EventKind::pulse: return "pulse";
        case EventKind::blast: return "blast";
        case EventKind::wrecked:
        case EventKind::boss_doomed:
        case EventKind::detonated: return "big-kill";
        case EventKind::defected: return "turned";
        default: break;
    }
    return {};
}

// The chain climbs a scale, whatever its top.
std::string_view note_of(int level, const ChainRules& rules) {
    constexpr std::array notes{"chain-2", "chain-3", "chain-4", "chain-5", "chain-6", "chain-7", "chain-8"};
    return notes[static_cast<std::size_t>((level - 2) * (std::ssize(notes) - 1) / std::max(rules.top - 2, 1))];
}

// An older mod's screen of sounds lacks these.
std::string_view optional_sound_of(const Event& event, const World& world) {
    const Rules& rules = world.rules();
    switch (event.kind) {
        case EventKind::merging: return "merge";
        case EventKind::promoted: return event.amount == static_cast<int>(Rank::ace) ? "promoted-ace" : "promoted";
        case EventKind::docked: return "docked";
        case EventKind::squadron_turned: return "squadron";
        case EventKind::scattered: return "scattered";
        case EventKind::chain_rose: return rules.chain ? note_of(event.amount, *rules.chain) : "";
        case EventKind::chain_fell: return "chain-drop";
        case EventKind::heat_peaked: return "heat";
        case EventKind::cashed: return rules.cash && event.amount >= rules.cash->refund_at ? "cash-big" : "cash-small";
        case EventKind::ability: return "ability";
        case EventKind::surrendered: return "surrender";
        case EventKind::boss_turned: return "boss-turned";
        default: return {};
    }
}

// A tap is over by then, so only a press that is being held makes the sound.
bool begins_to_hold(const World& world, PlayerIndex seat) {
    constexpr int longest_tap = 9;
    const std::optional<CashRules>& rules = world.rules().cash;
    const Timer hold = world.fleets[seat].cash_in.hold;
    return rules && hold.running() && hold.left == rules->hold - longest_tap && best_ally(world, seat) != nullptr;
}

float pan_of(const Event& event) {
    constexpr float stereo_width = 0.6f;
    if (event.kind == EventKind::stage_cleared) return 0;
    return std::clamp(event.position.x / field.centre().x - 1, -1.0f, 1.0f) * stereo_width;
}

}  // namespace

GameplaySounds::GameplaySounds(const Services& services, TexturePool::Scope& textures)
    : screen_(services.content.screen("sounds"), textures, services.audio), audio_(&services.audio) {
    for (const std::string& path : services.content.gameplay.definitions->sounds)
        weapon_sounds_.push_back(audio_->load(path));
}

void GameplaySounds::play(const World& world, std::span<const Event> events) {
    for (const Event& event : events) {
        const std::string_view name = sound_of(event, world);
        if (!name.empty()) screen_[name].play(pan_of(event));
        if (event.kind == EventKind::weapon_sounded) play_weapon(event, world);
        play_if_present(optional_sound_of(event, world), pan_of(event));
    }
    if (world.tick() == tick_heard_) return;
    if (begins_to_hold(world, 0) || begins_to_hold(world, 1)) play_if_present("cash-hold", 0);
    play_turn_ready(world);
}

void GameplaySounds::play_if_present(std::string_view name, float pan) {
    if (const std::optional<WidgetRef> sound = name.empty() ? std::nullopt : screen_.find(name)) sound->play(pan);
}

// It is part of the din, which gives way to an alarm.
void GameplaySounds::play_weapon(const Event& event, const World& world) const {
    const Name sound(world.definitions().sounds[static_cast<std::size_t>(event.amount - 1)]);
    if (std::ranges::count(weapon_sounds_, sound) > 0) audio_->play(sound, 1, pan_of(event));
}

void GameplaySounds::play_turn_ready(const World& world) {
    // A replay that jumps ahead has earned nothing.
    const bool next_tick = std::exchange(tick_heard_, world.tick()) + 1 == world.tick();
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat) {
        const bool can_afford = world.fleets[seat].charge >= turning_price(world, seat);
        const bool could_afford = std::exchange(could_afford_turning_[seat], can_afford);
        // With two players, each hears it on the side where they started.
        const float pan = world.run().players == 1 ? 0 : pan_of({.position = world.start_of(seat)});
        if (!can_afford || could_afford || !next_tick || !world.mode().shows_fleet) continue;
        // A rollback can take the charge away and give it back.
        constexpr int too_soon = 16;
        if (std::abs(world.tick() - std::exchange(ready_at_[seat], world.tick())) > too_soon)
            screen_["turn-ready"].play(pan);
    }
}

}  // namespace turncoat
