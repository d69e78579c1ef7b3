// A few ships and their rules on an empty stage that never ends, with a player's hands on the controls.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/files/vfs.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"
#include "support/printers.hpp"

namespace turncoat {

/// Those of tests/rule_set, and the mode "arena". They are apart from the game's, so that tuning it breaks no rule's
/// test.
std::shared_ptr<const Definitions> rule_set();

/// The same, read afresh for a test that changes them.
std::shared_ptr<Definitions> editable_definitions();

/// The same with promotion, formations, the chain and cash-ins, and any `more` files laid over them.
std::shared_ptr<Definitions> chain_rules(const Archive& more = {});

/// The game's own, and the mode "arena". They are for the suite "slow", which holds every hull and stage to the limits.
std::shared_ptr<const Definitions> shipped();

const HullKind& hull_named(std::string_view name);

/// A pattern whose top action has this BulletML in it.
pattern::Program pattern_of(const std::string& commands);

struct ArenaOptions {
    std::string mode = "arena";
    std::string difficulty = "normal";
    int players = 1;
    std::shared_ptr<const Definitions> definitions = rule_set();
};

class Arena {
public:
    explicit Arena(const ArenaOptions& options = {});

    // Setting the scene. Each of these takes effect at once, and no time passes.

    /// As a stage would spawn it.
    Id launch(std::string_view kind, Vec2 position, const SpawnOverrides& overrides = {});

    /// A hostile ship that stays where it is put and holds its fire.
    Id spawn(std::string_view hull, Vec2 position, SpawnOverrides overrides = {});

    /// An ally, caught at that offset from the flagship, for no charge.
    Id recruit(std::string_view hull, Vec2 offset = {60, 0}, PlayerIndex seat = 0);
    std::vector<Id> recruit_many(int count, std::string_view hull = "wasp", PlayerIndex seat = 0);

    /// One that nobody turned, such as "wasp:ace". It merges with nothing as it comes.
    Id ally(std::string_view entry, PlayerIndex seat = 0);

    /// Turns an enemy that is worth its score, for no charge.
    Id turn_one(std::string_view hull);

    void hostile_bullet(Vec2 position, Vec2 velocity = {}, std::string_view kind = "orb");
    void friendly_shot(Vec2 position, int damage, PlayerIndex seat = 0);
    void place_flagship(Vec2 position, PlayerIndex seat = 0);

    // Playing.

    /// Holds the button for the next tick only.
    Arena& press(Button button, PlayerIndex seat = 0);
    Arena& hold(Button button, PlayerIndex seat = 0);
    Arena& steer(Vec2 stick, PlayerIndex seat = 0);
    Arena& let_go();
    Arena& run(int ticks);

    /// Returns the ticks that it took, and fails the test if that would be over `limit`.
    template <class Done>
    int run_until(Done&& done, int limit = 3000) {
        int ticks = 0;
        for (; ticks < limit && !done(); ++ticks) run(1);
        REQUIRE(done());
        return ticks;
    }

    /// Runs the one tick in which a lone shot or bullet arrives.
    Arena& shoot(Id enemy, int damage, PlayerIndex seat = 0);
    Arena& hit(Id friendly);

    /// Runs from a hit on the flagship to the tick in which the life is lost.
    Arena& lose_life(PlayerIndex seat = 0);

    // Looking. Those that take an id fail the test if it finds no such thing.

    template <class T>
    bool is(Id id) const {
        return world.objects.is<T>(id);
    }
    bool gone(Id id) const { return !is<World::Objects::Object>(id); }

    Ship& ship(Id id);
    Vec2 position(Id id) { return ship(id).position; }

    template <class T>
    T& component(Id id) {
        REQUIRE(ship(id).components.has<T>());
        return *ship(id).components.get<T>();
    }

    FleetState& fleet(PlayerIndex seat = 0) { return world.fleets[seat]; }
    Id flagship(PlayerIndex seat = 0) const { return world.fleets[seat].flagship; }

    /// The point at that offset from the first flagship.
    Vec2 beside(Vec2 offset) { return position(flagship()) + offset; }

    /// The allies, oldest first, with a plus for each mark: "wasp:veteran++ lancer".
    std::string roster(PlayerIndex seat = 0) const;

    std::vector<Bullet> bullets(Bullet::Role role) const;
    int pickups(std::string_view kind) const;

    /// How many such events the ticks so far have reported, and the last of them.
    int count(EventKind kind) { return static_cast<int>(events_[kind].size()); }
    const Event& latest(EventKind kind);

    World world;

private:
    Input held_;
    Input pressed_;
    std::map<EventKind, std::vector<Event>> events_;
};

Arena chain_arena(const Archive& more = {});

}  // namespace turncoat
