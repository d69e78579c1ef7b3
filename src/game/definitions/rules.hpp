// The numbers behind the rules. assets/rules.toml gives their values and says what each one means.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/definitions/perks.hpp"

namespace turncoat {

inline constexpr Rect field{{0, 0}, {480, 640}};

struct Difficulty {
    std::string name;
    float rank = 0;
    float speed = 1;
    float top_speed = 0;
    int reaction = 0;
    int lance_warning = 0;
    int most_bullets = 0;
};

struct FlagshipRules {
    float focus_speed = 0;
    float graze_radius = 0;
    float magnet_radius = 0;
    float edge = 0;
    int lives = 0;
    int return_after = 0;
    int safe_on_return = 0;
    int continue_within = 0;
};

struct ChargeRules {
    float full = 0;
    float start = 0;
    float turning = 0;
    float graze = 0;
    float kill = 0;
    float kill_range = 0;
    float creep_per_second = 0;
};

struct TurningRules {
    const BulletKind* shot = nullptr;
    float range = 0;
    float half_angle = 0;
    float shot_speed = 0;
    float clears_shots = 0;
    float clears_bullets = 0;
    int miss_lock = 0;
    float flag_health = 0;
    int flag_lasts = 0;
};

struct FleetRules {
    static constexpr std::size_t most_slots = 32;

    int slots = 0;
    float nearest = 0;
    float farthest = 0;
    float spacing = 0;
    float focus_spread = 0;
    float catch_up_speed = 0;
    float ally_radius = 0;
    int pips = 0;
    int intangible = 0;
    int heal_every = 0;
    std::optional<float> most_damage;
    int adrift = 0;
    float drift_spread = 1;
    float rejoin_radius = 0;
    bool triggers_retarget = false;  ///< Off only in replays that were made without it.
};

struct PromotionRules {
    int set = 0;
    int heavy_set = 0;
    float efficiency = 0;
    int score = 0;
    int dismissed_medals = 0;
    RankedPerks perks;  ///< Of every hull.
};

struct SquadronRules {
    float gap = 40;
    float leader_health = 3;
    float flee_speed = 4;
    float exposed_at = 0;
};

struct ChainRules {
    int top = 0;
    int turning = 0;
    int flag = 0;
    int promotion = 0;
    int most_at_once = 0;
    int idle = 0;
    int graze = 0;
    int kill = 0;
};

struct CashRules {
    int bullet = 0;
    int ship = 0;
    int safe = 0;
    int hold = 0;
    float hold_widens = 0;
    int refund_at = 0;
    const PickupKind* coin = nullptr;
};

struct HeatRules {
    int rise = 0;
    float rank = 0;
    float fire_rate = 0;
    float speed = 0;
    float cold_tempo = 1;
    float hot_tempo = 1;
    float front_loading = 0;
};

struct SacrificeRules {
    float radius = 0;
    int damage = 0;
    int safe = 0;
    int cooldown = 0;
    int grace = 0;
    int grace_allies = 0;
};

struct BossRules {
    int rest = 0;
    int timeout = 0;
    int first_recruit = 0;
    int recruit_every = 0;
    int scoring_recruits = 0;
    int dying = 0;
    float speed_bonus = 0;
    int speed_within = 1;
    Vec2 recruit_entry;
    Path recruit_path;
    int declare = 0;
    float consort_damage = 1;
};

struct SurrenderRules {
    int grace = 0;
    int waits = 0;
    int endures = 0;
    int destroyed_pays = 0;
    BossMovement movement;
    WeaponKind weapon;
};

struct TheftRules {
    int longer_warning = 0;
    int grace = 0;
    int health = 0;
    float station = 0;
    int stays = 0;
};

struct ScoreRules {
    static constexpr std::size_t most_grades = 4;

    const PickupKind* medal = nullptr;
    int graze = 0;
    int retired_medals = 0;
    int survivor = 0;
    std::vector<int> extra_lives;
    std::vector<float> grades;
    int ruleset = 1;
};

/// The signs that tell a player what the rules are about to do.
struct IndicatorSprites {
    /// The width and height of those that are stretched to fit: `theft`, `shelter`, `shield` and `aura`.
    static constexpr float size = 128;

    SpriteDef hitbox;
    SpriteDef ready;
    SpriteDef mark;
    SpriteDef sacrifice_target;
    SpriteDef flag;
    SpriteDef lance_line;
    SpriteDef theft;
    SpriteDef stolen;
    SpriteDef shelter;
    SpriteDef shield;
    SpriteDef aura;

    // Rules that have no use for these need not name them.
    std::optional<SpriteDef> mark_set;
    std::optional<SpriteDef> rank;
    std::optional<SpriteDef> dock;
    std::optional<SpriteDef> leader;
    std::optional<SpriteDef> blast_dash;
    std::optional<SpriteDef> shot_trail;
};

struct Rules {
    FlagshipRules flagship;
    ChargeRules charge;
    TurningRules turning;
    FleetRules fleet;
    std::optional<PromotionRules> promotion;  ///< Without it allies have no rank, and the most damaged is next out.
    SquadronRules squadron;
    std::optional<ChainRules> chain;  ///< Without it the multiplier and the heat count filled slots.
    HeatRules heat;
    SacrificeRules sacrifice;
    std::optional<CashRules> cash;  ///< Without it a sacrifice is a plain bomb.
    BossRules boss;
    std::optional<SurrenderRules> surrender;  ///< Without it a boss dies with its last attack.
    TheftRules theft;
    ScoreRules score;
    IndicatorSprites cues;
    float no_fire_below = 0;
    int mirror_stays = 0;
    float two_player_toughness = 1;
};

}  // namespace turncoat
