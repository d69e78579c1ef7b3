#include "balance/firing_range.hpp"

#include <limits>

#include "content/gameplay/gameplay.hpp"
#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/turning.hpp"

namespace turncoat::balance {
namespace {

constexpr int task_ticks = 20 * ticks_per_second;
constexpr int sturdy = 100'000'000;
constexpr Vec2 usual_place{240, 520};

Input holding(std::initializer_list<Button> buttons) {
    Input input;
    for (const Button button : buttons) input.seats[0].hold(button);
    return input;
}

double damage_done(const World& world) {
    double damage = 0;
    for (const Enemy& enemy : world.objects.all<Enemy>()) {
        if (const auto* health = enemy.components.get<Health>()) damage += health->full - health->points;
    }
    return damage;
}

Vec2 above_the_field(Random& random) {
    return {random.between(20, field.max.x - 20), 0};
}

const HullKind* add_target(Definitions& definitions, const char* name, Hitbox hitbox) {
    return &definitions.hulls.emplace_back(
        HullKind{.name = name, .hostile = HullLoadout{}, .hitbox = hitbox, .health = sturdy, .harmless = true});
}

}  // namespace

const std::array<FiringRange::Task, 10> FiringRange::tasks{{
    {"armour", "Damage to one large ship, 330 units ahead, when focused", &FiringRange::armour},
    {"crowds", "Kills among small craft that fall all over the field, six a second", &FiringRange::crowds},
    {"column", "Damage to five ships in a file ahead, when focused", &FiringRange::column},
    {"flanks", "Damage to five ships beside and behind a flagship in the middle of the field", &FiringRange::flanks},
    {"pursuit", "Damage to a small ship that flies from side to side at the top", &FiringRange::pursuit},
    {"cover", "Bullets, of those aimed near the flagship from all over the top, that never come near it",
     &FiringRange::cover},
    {"endurance", "Seconds for which allies last in heavy rain, at most 120", &FiringRange::endurance},
    {"charge", "Charge earned in light rain, in turnings at the fleet's price", &FiringRange::charge},
    {"reach", "The distance from which a ship can be turned", &FiringRange::reach},
    {"income", "The score from a full chain, falling medals and a crowd, and then a held sacrifice in thick fire",
     &FiringRange::income},
}};

FiringRange::FiringRange(const Vfs& assets)
    : definitions_(std::const_pointer_cast<Definitions>(load_gameplay(assets).definitions)),
      small_(add_target(*definitions_, "small target", {.radius = 15})),
      large_(add_target(*definitions_, "large target", {.radius = 45})),
      wall_(add_target(*definitions_, "wall", {.half_size = {240, 0}, .radius = 20})),
      craft_(&definitions_->hulls.emplace_back(HullKind{.name = "craft",
                                                        .hostile = HullLoadout{.controller = ControllerKind::path},
                                                        .friendly = HullLoadout{},
                                                        .hitbox = {.radius = 15},
                                                        .health = 60,
                                                        .score = 40,
                                                        .medals = 1,
                                                        .speed = 2.4f,
                                                        .harmless = true})),
      bullet_(&definitions_->bullets.front()) {
    Mode range = *Run(*definitions_, {}).mode;
    range.name = "range";
    range.stages = {&definitions_->stages.emplace_back(StageDef{.name = "range"})};
    range.never_clears = range.invulnerable = true;
    definitions_->modes.push_back(range);
}

World FiringRange::open(std::span<const FleetEntry> fleet, Vec2 flagship) const {
    RunOptions options{.mode = "range"};
    for (const FleetEntry entry : fleet) options.fleet.push_back(to_text(entry));
    World world(definitions_, options);
    world.flagship(0)->jump_to(flagship);
    for (int tick = 0; tick < ticks_per_second; ++tick) world.step({});
    disarm(world, *world.flagship(0));
    return world;
}

double FiringRange::damage_to(std::span<const FleetEntry> fleet, Vec2 flagship, const HullKind* target,
                              std::span<const Vec2> places, bool focused) const {
    World world = open(fleet, flagship);
    for (const Vec2 place : places) spawn(world, target, place);
    const Input input = focused ? holding({Button::fire, Button::focus}) : holding({Button::fire});
    // It drifts a little from side to side, as a player does, so that no result hangs on one exact line of fire.
    for (int tick = 0; tick < task_ticks; ++tick) {
        world.flagship(0)->position.x = flagship.x + 50 * heading(static_cast<float>(tick) * 1.5f).x;
        world.step(input);
    }
    return damage_done(world);
}

double FiringRange::firepower(std::span<const FleetEntry> fleet) const {
    return damage_to(fleet, usual_place, wall_, std::array{Vec2{240, 280}}, false) * ticks_per_second / task_ticks;
}

double FiringRange::armour(std::span<const FleetEntry> fleet) const {
    return damage_to(fleet, usual_place, large_, std::array{usual_place - Vec2{0, 330}}, true);
}

double FiringRange::column(std::span<const FleetEntry> fleet) const {
    constexpr std::array<Vec2, 5> file{{{240, 300}, {240, 240}, {240, 180}, {240, 120}, {240, 60}}};
    return damage_to(fleet, usual_place, small_, file, true);
}

double FiringRange::flanks(std::span<const FleetEntry> fleet) const {
    constexpr std::array<Vec2, 5> around{{{30, 300}, {450, 300}, {110, 450}, {370, 450}, {240, 520}}};
    return damage_to(fleet, field.centre(), small_, around, false);
}

double FiringRange::pursuit(std::span<const FleetEntry> fleet) const {
    World world = open(fleet, usual_place);
    const Id quarry = spawn(world, small_, {240, 140});
    world.commit();
    for (int tick = 0; tick < task_ticks; ++tick) {
        world.objects.find<Enemy>(quarry)->position.x = 240 + 210 * heading(static_cast<float>(tick) * 0.9f).x;
        world.step(holding({Button::fire}));
    }
    return damage_done(world);
}

double FiringRange::crowds(std::span<const FleetEntry> fleet) const {
    World world = open(fleet, usual_place);
    Random random(1);
    for (int tick = 0; tick < task_ticks; ++tick) {
        if (tick % 10 == 0) spawn(world, craft_, above_the_field(random));
        world.step(holding({Button::fire}));
    }
    return world.stats.kills;
}

double FiringRange::cover(std::span<const FleetEntry> fleet) const {
    constexpr int ticks_to_arrive = 4 * ticks_per_second;
    World world = open(fleet, usual_place);
    Random random(1);
    int fired = 0;
    for (int tick = 0; tick < task_ticks + ticks_to_arrive; ++tick) {
        if (tick % 6 == 0 && tick < task_ticks) {
            const Vec2 from = above_the_field(random);
            const Vec2 to = usual_place + Vec2{random.between(-20, 20), 0};
            spawn(world, bullet_, from, Id::none, {.velocity = heading(bearing(to - from)) * 2.5f});
            ++fired;
        }
        world.step(holding({Button::focus}));
    }
    return fired - world.stats.grazes;
}

double FiringRange::endurance(std::span<const FleetEntry> fleet) const {
    constexpr int most_ticks = 120 * ticks_per_second;
    World world = open(fleet, usual_place);
    Random random(1);
    int ticks = 0;
    for (; ticks < most_ticks && best_ally(world, 0) != nullptr; ++ticks) {
        for (int i = 0; i < 2; ++i) spawn(world, bullet_, above_the_field(random), Id::none, {.velocity = {0, 3}});
        world.step({});
    }
    return static_cast<double>(ticks) / ticks_per_second;
}

double FiringRange::charge(std::span<const FleetEntry> fleet) const {
    World world = open(fleet, usual_place);
    Random random(1);
    // Held between the price of a turning and the full gauge, where none creeps back and none overflows.
    const float level = world.rules().charge.turning;
    double earned = 0;
    for (int tick = 0; tick < task_ticks; ++tick) {
        if (tick % 6 == 0) spawn(world, bullet_, above_the_field(random), Id::none, {.velocity = {0, 3}});
        world.fleets[0].charge = level;
        world.step({});
        earned += static_cast<double>((world.fleets[0].charge - level) / turning_price(world, 0));
    }
    return earned;
}

double FiringRange::reach(std::span<const FleetEntry> fleet) const {
    World world = open(fleet, usual_place);
    const Id recruit = spawn(world, craft_, {usual_place.x, 0}, Id::none, {.health = sturdy, .speed = 1.0f});
    for (int tick = 0; tick < static_cast<int>(usual_place.y) && world.fleets[0].marked != recruit; ++tick)
        world.step({});
    return static_cast<double>(usual_place.y - world.objects.find<Enemy>(recruit)->position.y);
}

double FiringRange::income(std::span<const FleetEntry> fleet) const {
    World world = open(fleet, usual_place);
    Random random(1);
    raise_chain(world, std::numeric_limits<std::int8_t>::max(), usual_place);
    for (int tick = 0; tick < task_ticks; ++tick) {
        if (tick % 30 == 0) spawn(world, craft_, above_the_field(random));
        if (tick % 10 == 0) spawn(world, world.rules().score.medal, above_the_field(random));
        world.step(holding({Button::fire}));
    }
    for (int i = 0; i < 200; ++i) {
        const Vec2 top = above_the_field(random);
        spawn(world, bullet_, {top.x, random.between(0, field.max.y)});
    }
    world.commit();
    for (int tick = 0; tick < ticks_per_second; ++tick) world.step(holding({Button::sacrifice}));
    return static_cast<double>(world.stats.score);
}

}  // namespace turncoat::balance
