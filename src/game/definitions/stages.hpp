// What appears when, and the modes that string stages together.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/definitions/kinds.hpp"
#include "game/definitions/movement.hpp"
#include "game/input.hpp"
#include "object/id.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {

/// What a spawn may change about its kind. Each family of object reads its own fields.
struct SpawnOverrides {
    /// From the start of its `path` to the first point that lies elsewhere, as it will be flown.
    std::optional<Vec2> first_step() const {
        if (path == nullptr) return std::nullopt;
        for (const Path::Point& point : path->points) {
            if (point.at != Vec2{}) return point.at * mirroring(mirrored);
        }
        return std::nullopt;
    }

    std::optional<Side> side;  ///< By default hostile, unless the hull has no hostile loadout.
    PlayerIndex seat = 0;
    Vec2 velocity;
    Rank rank = Rank::recruit;  ///< Of an ally, or of the ally that fired a shot.

    // Ships
    Name name;
    std::optional<int> health;
    std::optional<float> speed;
    std::optional<float> station;
    std::optional<bool> harmless;  ///< Also silences its weapon while it is hostile.
    const Path* path = nullptr;
    std::optional<float> course;  ///< The bearing on which it sets out, if it has no path.
    const WeaponKind* weapon = nullptr;
    const PickupKind* drop = nullptr;
    bool mirrored = false;   ///< Flies its path with left and right exchanged.
    bool worthless = false;  ///< Gives no score and no medals.
    bool prompt = false;     ///< Shown with the key that turns it.
    Layer layer = 0;
    const Part* mount = nullptr;      ///< Which of its parent's parts it is.
    std::optional<Vec2> berth;        ///< The offset that it flies to, as a part that its parent's hull does not list.
    bool grows = false;               ///< Is seen to be built or launched.
    bool joins_fleet = false;         ///< Joins its seat's fleet.
    bool escort = false;              ///< See Ship::escort.
    std::optional<Rank> counterfeit;  ///< It is a boss's copy of an ally of that rank.
    std::optional<int> post;          ///< It flies there as a consort.
    ConsortStation post_at = ConsortStation::side;
    int wingmen = 0;       ///< It leads a squadron of this many more.
    Id leader = Id::none;  ///< Of the squadron that it flies in.

    // Bullets
    int damage = 0;
    int pierces = 0;     ///< How many ships a friendly shot passes through, whatever its kind.
    bool homes = false;  ///< Likewise.
    bool turns = false;  ///< It is the turn shot. Any other friendly bullet of that kind is an ordinary shot.
    const HullKind* fired_by = nullptr;
    pattern::ScriptId script = pattern::ScriptId::none;

    // Pickups
    bool drawn_in = false;  ///< Flies to the flagship from any distance.
};

struct Spawn {
    bool boss() const {
        const HullKind* const* hull = std::get_if<const HullKind*>(&kind);
        return hull != nullptr && (*hull)->boss();
    }

    /// `rank` is a difficulty's.
    bool appears_on(float rank) const { return rank >= from_rank && rank <= to_rank; }

    int tick = 0;  ///< On the stage's clock, which stands still while a boss fights.
    Kind kind;
    Vec2 position;
    SpawnOverrides overrides;
    float from_rank = 0;
    float to_rank = 1;
};

/// What a lesson counts. Focus is counted in ticks, and `cash_ins` are sacrifices that the best ship followed.
enum class LessonGoal : std::uint8_t {
    medals,
    kills,
    grazes,
    turnings,
    focus,
    sacrifices,
    promotions,
    flags,
    squadrons,
    cash_ins
};

struct Lesson {
    std::string name;
    LessonGoal goal = LessonGoal::kills;
    int count = 1;
    int patience = 0;               ///< Ticks after which it is left undone, so that nobody is stuck.
    float charge = 0;               ///< The least that it starts with.
    int chain = 1;                  ///< Likewise.
    std::vector<FleetEntry> fleet;  ///< Allies that it cannot do without. Those that are missing are sent.
    std::vector<Spawn> spawns;      ///< In order of time, counted from its start.
};

/// Something that is said as a stage goes by. Its words are in the strings.
struct RadioCue {
    int tick = 0;
    std::string name;
    std::string speaker;
};

struct StageDef {
    std::string name;
    float scroll = 0;
    float chase = 0;                ///< How fast the scenery runs on once the last spawn has appeared.
    int gun_level = 0;              ///< For a run that starts here, counted from 0.
    std::vector<FleetEntry> fleet;  ///< Likewise, unless the run names its own.
    float toughness = 1;            ///< Multiplies the health of its enemies.
    int truce = 0;                  ///< Nobody fires for so long at the start, while its title is up.
    std::vector<Spawn> spawns;      ///< In order of time.
    int most_attacks = 0;           ///< Above 0 its bosses give up after so many.
    std::vector<Lesson> lessons;
    std::vector<const HullKind*> consorts;  ///< Ships that fly beside the fleet for this stage.
    int secret = 0;  ///< Above 0 a run comes to it only by turning so many stage bosses, with no continue.
    std::vector<RadioCue> radio{};
    std::string music{};  ///< The name of its track, if that is not its own.

    /// The last of its bosses, if it has any.
    const HullKind* boss() const {
        const HullKind* last = nullptr;
        for (const Spawn& spawn : spawns) {
            if (spawn.boss()) last = std::get<const HullKind*>(spawn.kind);
        }
        return last;
    }
};

struct Ending {
    std::string name;
    int turned = 0;  ///< The stage bosses that earn it.
};

enum class StageOrder : std::uint8_t { stages, bosses, endless, expedition };

/// What a mode keeps in the field, by replacing each one that goes.
struct Respawn {
    static constexpr int most_bullets = 2'000'000;
    static constexpr int most_enemies = 10'000;

    const BulletKind* bullet = nullptr;
    int bullets = 0;  ///< Unless the run asks for another number.
    const HullKind* enemy = nullptr;
    int enemies = 0;
};

/// Code asks for these properties, and never which mode it is in.
struct Mode {
    /// Those that come before any secret one.
    std::size_t open_stages() const {
        const auto later = std::span(stages).subspan(std::min<std::size_t>(1, stages.size()));
        return stages.size() - static_cast<std::size_t>(later.end() - std::ranges::find_if(later, &StageDef::secret));
    }

    std::string name;
    std::vector<const StageDef*> stages;
    std::vector<const HullKind*> flagships;  ///< The first is the default.
    Rect area;                               ///< Where the player may go.
    float margin = 0;                        ///< How far outside it a bullet lives.
    Vec2 start;
    int pace = 1;  ///< Ticks to a step.
    int outro = 0;
    StageOrder order = StageOrder::stages;
    float fever = 0;               ///< Added to the pressure with each segment.
    float escalation = 1;          ///< Multiplies the tempo of fire with each segment, and its root enemies' health.
    std::optional<int> gun_level;  ///< In place of the first stage's.
    bool rations_bullets = false;  ///< No more than the difficulty's `most_bullets` are ever alive.
    bool continues = false;        ///< Whether a run may offer them.
    bool hits_turn = false;        ///< Every friendly shot turns what it hits.
    bool invulnerable = false;
    bool auto_fire = false;
    bool can_turn = true;
    bool never_clears = false;  ///< A stage goes on when nothing is left to fight.
    std::optional<Respawn> respawn{};

    // The rest decide how a run is shown and saved, and never reach the World's hash.
    bool grid = false;  ///< Ships are plain pieces that step from cell to cell.
    bool shows_fleet = true;
    bool can_pause = true;
    bool has_difficulty = true;
    bool daily_seed = false;
    bool practice_aids = false;  ///< It also has rewind, and ends in a panel that offers another try.
    bool teaches = false;        ///< Clearing it completes the tutorial.
    bool unranked = false;       ///< It has no score table.
    bool tracks_progress = true;
    bool gathers_stages = false;  ///< Those of the other modes follow its own, as they do in Practice.
    bool saves_checkpoint = false;
    std::vector<Ending> endings{};
};

}  // namespace turncoat
