#include "scenes/field/sounds.hpp"

namespace turncoat {
namespace {

std::string_view sound_of(const Event& event, std::int64_t tick) {
    constexpr float large_ship = 22;
    switch (event.kind) {
        case EventKind::volley: return "shot";
        case EventKind::hit: return "hit";
        case EventKind::kill: return event.size > large_ship ? "big-kill" : "kill";
        case EventKind::graze: return "graze";
        case EventKind::lance_warning: return "lance";
        case EventKind::flag_raised: return "flag";
        case EventKind::turn_shot: return "turn-shot";
        case EventKind::turned:
        case EventKind::ally_rejoined: return "turned";
        case EventKind::turn_missed: return "miss";
        case EventKind::ally_hit: return "ally-hit";
        case EventKind::ally_lost:
        case EventKind::struck: return "ally-lost";
        case EventKind::sacrifice: return "sacrifice";
        case EventKind::death: return "death";
        case EventKind::ally_retired:
        case EventKind::medal: return "medal";
        case EventKind::power_up: return "power";
        case EventKind::extra_life: return "extend";
        case EventKind::boss_warning: return "warning";
        case EventKind::attack_cleared:
        case EventKind::stage_cleared: return "attack-cleared";
        case EventKind::attack_ended: return "big-kill";
        case EventKind::boss_breaking: return tick % 14 == 0 ? "kill" : "";
        case EventKind::runaway: break;
    }
    return {};
}

}  // namespace

void play_sounds(const Piece& sounds, const World& world) {
    constexpr float stereo_width = 0.6f;
    for (const Event& event : world.events()) {
        const std::string_view name = sound_of(event, world.tick());
        const float side = event.kind == EventKind::stage_cleared ? 0 : event.position.x / field.centre().x - 1;
        if (!name.empty()) sounds[name].play(std::clamp(side, -1.0f, 1.0f) * stereo_width);
    }
}

}  // namespace turncoat
