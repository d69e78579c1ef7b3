#include "support/arena.hpp"

#include <limits>

#include "content/bulletml/bulletml.hpp"
#include "content/gameplay/gameplay.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/turning.hpp"

namespace turncoat {

namespace {

std::shared_ptr<Definitions> load_with_arena(const Vfs& files) {
    auto definitions = std::const_pointer_cast<Definitions>(load_gameplay(files).definitions);
    // A stage goes on for as long as something is still to come.
    const Spawn never{.tick = std::numeric_limits<int>::max(), .kind = definitions->rules.score.medal};
    Mode arena = *find_named(definitions->modes, "campaign");
    arena.name = "arena";
    arena.stages = {&definitions->stages.emplace_back(StageDef{.name = "arena", .spawns = {never}})};
    arena.start = {240, 500};
    definitions->modes.push_back(arena);
    return definitions;
}

}  // namespace

std::shared_ptr<const Definitions> rule_set() {
    static const std::shared_ptr<const Definitions> definitions = editable_definitions();
    return definitions;
}

std::shared_ptr<Definitions> editable_definitions() {
    return load_with_arena(Vfs(TURNCOAT_TEST_SOURCES "/rule_set"));
}

std::shared_ptr<Definitions> chain_rules(const Archive& more) {
    const Vfs files = Vfs(TURNCOAT_TEST_SOURCES "/rule_set").with(Vfs(TURNCOAT_TEST_SOURCES "/rule_set/chain"));
    const std::shared_ptr<Definitions> definitions = load_with_arena(files.with(Vfs("more", more)));
    definitions->rules.fleet.most_damage.reset();
    return definitions;
}

Arena chain_arena(const Archive& more) {
    return Arena({.definitions = chain_rules(more)});
}

std::shared_ptr<const Definitions> shipped() {
    static const std::shared_ptr<const Definitions> definitions = load_with_arena(Vfs(TURNCOAT_TEST_ASSETS));
    return definitions;
}

const HullKind& hull_named(std::string_view name) {
    const HullKind* hull = find_named(rule_set()->hulls, name);
    if (!hull) throw Error(unknown("hull", name, names_of(rule_set()->hulls)));
    return *hull;
}

pattern::Program pattern_of(const std::string& commands) {
    return read_bulletml("<bulletml><action label='top'>" + commands + "</action></bulletml>", "test");
}

Arena::Arena(const ArenaOptions& options)
    : world(options.definitions, {.mode = options.mode, .difficulty = options.difficulty, .players = options.players}) {
}

Id Arena::launch(std::string_view kind, Vec2 position, const SpawnOverrides& overrides) {
    const Id id = turncoat::spawn(world, kind, position, Id::none, overrides);
    world.commit();
    return id;
}

Id Arena::spawn(std::string_view hull, Vec2 position, SpawnOverrides overrides) {
    overrides.speed = 0.0f;
    const Id id = launch(hull, position, overrides);
    disarm(world, ship(id));
    return id;
}

Id Arena::recruit(std::string_view hull, Vec2 offset, PlayerIndex seat) {
    const Id id = spawn(hull, position(flagship(seat)) + offset, {.worthless = true});
    ship(id).drop = nullptr;
    turn(world, ship(id), seat);
    world.commit();
    return id;
}

std::vector<Id> Arena::recruit_many(int count, std::string_view hull, PlayerIndex seat) {
    std::vector<Id> allies;
    allies.reserve(count);
    for (int i = 0; i < count; ++i) allies.push_back(recruit(hull, heading(static_cast<float>(i) * 45) * 80, seat));
    return allies;
}

Id Arena::ally(std::string_view entry, PlayerIndex seat) {
    const Id id = spawn_ally(world, world.definitions().fleet_entry(entry), seat, position(flagship(seat)));
    world.commit();
    return id;
}

Id Arena::turn_one(std::string_view hull) {
    const Id id = spawn(hull, beside({0, -120}));
    turn(world, ship(id), 0);
    world.commit();
    return id;
}

std::string Arena::roster(PlayerIndex seat) const {
    std::string text;
    for_each_ally(world, seat, [&](const Ship& one) {
        text += (text.empty() ? "" : " ") + to_text({&one.hull(), one.rank}) +
                std::string(static_cast<std::size_t>(one.marks), '+');
    });
    return text;
}

void Arena::hostile_bullet(Vec2 position, Vec2 velocity, std::string_view kind) {
    launch(kind, position, {.velocity = velocity});
}

void Arena::friendly_shot(Vec2 position, int damage, PlayerIndex seat) {
    launch("shot", position, {.side = Side::friendly, .seat = seat, .damage = damage});
}

void Arena::place_flagship(Vec2 position, PlayerIndex seat) {
    ship(flagship(seat)).jump_to(position);
}

Arena& Arena::press(Button button, PlayerIndex seat) {
    pressed_.seats[seat].hold(button);
    return *this;
}

Arena& Arena::hold(Button button, PlayerIndex seat) {
    held_.seats[seat].hold(button);
    return *this;
}

Arena& Arena::steer(Vec2 stick, PlayerIndex seat) {
    held_.seats[seat].steer(stick);
    return *this;
}

Arena& Arena::let_go() {
    held_ = {};
    return *this;
}

Arena& Arena::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        Input input = held_;
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) input.seats[seat].buttons |= pressed_.seats[seat].buttons;
        pressed_ = {};
        world.step(input);
        for (const Event& event : world.events()) events_[event.kind].push_back(event);
    }
    return *this;
}

Arena& Arena::shoot(Id enemy, int damage, PlayerIndex seat) {
    friendly_shot(position(enemy) + ship(enemy).hull().hitbox.offset, damage, seat);
    return run(1);
}

Arena& Arena::hit(Id friendly) {
    hostile_bullet(position(friendly));
    return run(1);
}

Arena& Arena::lose_life(PlayerIndex seat) {
    run_until([&] { return fleet(seat).vulnerable(); });
    hit(flagship(seat));
    run_until([&] { return fleet(seat).life == FlagshipStatus::lost; });
    return *this;
}

Ship& Arena::ship(Id id) {
    auto* found = world.objects.find<Ship>(id);
    if (!found) throw Error("there is no ship with id " + std::to_string(static_cast<unsigned>(id)));
    return *found;
}

std::vector<Bullet> Arena::bullets(Bullet::Role role) const {
    std::vector<Bullet> found;
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        if (bullet.role() == role) found.push_back(bullet);
    });
    return found;
}

int Arena::pickups(std::string_view kind) const {
    int found = 0;
    world.objects.for_each<Pickup>([&](const Pickup& pickup) { found += pickup.kind().name == kind ? 1 : 0; });
    return found;
}

const Event& Arena::latest(EventKind kind) {
    REQUIRE(count(kind) > 0);
    return events_[kind].back();
}

}  // namespace turncoat
