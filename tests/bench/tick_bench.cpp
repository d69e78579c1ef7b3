// The simulation under load: bullets, collisions and snapshots.
#include <cstring>
#include <vector>

#include "bench/cases.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

constexpr int many_bullets = 100'000;

/// Far enough in for the first bullets to have left, and for the flagship's shots to be landing.
World stressed(int bullets) {
    World world(shipped_content().gameplay.definitions, {.mode = "stress", .bullets = bullets});
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) world.step({});
    return world;
}

/// The least that a tick could do: move each point, and test it against one ship and the field's edges.
void bare_arrays(benchmark::State& state) {
    Random random;
    const auto column = [&](float low, float high) {
        std::vector<float> values(many_bullets);
        for (float& value : values) value = random.between(low, high);
        return values;
    };
    std::vector<float> xs = column(0, 480);
    std::vector<float> ys = column(0, 640);
    const std::vector<float> across = column(-0.5f, 0.5f);
    const std::vector<float> down = column(-0.5f, 0.5f);
    while (state.KeepRunning()) {
        int touching = 0;
        int gone = 0;
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const float x = xs[i] += across[i];
            const float y = ys[i] += down[i];
            touching += static_cast<int>((x - 240) * (x - 240) + (y - 560) * (y - 560) < 36);
            gone += static_cast<int>(x < 0) | static_cast<int>(x > 480) | static_cast<int>(y < 0) |
                    static_cast<int>(y > 640);
        }
        benchmark::DoNotOptimize(touching + gone);
    }
    state.counters["per_bullet"] = time_for_each(many_bullets);
}
BENCHMARK(bare_arrays);

void stress_tick(benchmark::State& state) {
    const auto bullets = static_cast<int>(state.range());
    World world = stressed(bullets);
    while (state.KeepRunning()) world.step({});
    state.counters["per_bullet"] = time_for_each(bullets);
}
BENCHMARK(stress_tick)->Arg(many_bullets)->Arg(1'000'000);

/// A whole tick, with new shots for those that have hit or left. The mode replaces the enemies that die.
void shots_against_enemies(benchmark::State& state) {
    const auto count = static_cast<int>(state.range());
    const auto definitions = std::const_pointer_cast<Definitions>(load_gameplay(shipped_content().files).definitions);
    for (Mode& mode : definitions->modes) {
        if (mode.respawn) mode.respawn->enemies = count;
    }
    World world(definitions, {.mode = "stress", .bullets = 0});
    const BulletKind* kind = world.run().flagship->guns.front().bullet;
    const SpawnOverrides shot{.side = Side::friendly, .velocity = {0, -12}, .damage = 1};
    Random random;
    while (state.KeepRunning()) {
        while (std::cmp_less(world.objects.size_after_commit<Bullet>(), count)) {
            const float x = random.between(field.min.x, field.max.x);
            spawn(world, kind, {x, random.between(field.min.y, field.max.y)}, Id::none, shot);
        }
        world.commit();
        world.step({});
    }
}
BENCHMARK(shots_against_enemies)->Arg(200)->Arg(2000);

void snapshot(benchmark::State& state) {
    const World world = stressed(many_bullets);
    World copy = world;
    while (state.KeepRunning()) {
        copy = world;
        benchmark::DoNotOptimize(copy);
    }
}
BENCHMARK(snapshot);

void copy_as_many_bytes(benchmark::State& state) {
    const World world = stressed(many_bullets);
    const std::size_t size = world.objects.all<Bullet>().size_bytes() + world.objects.all<Enemy>().size_bytes();
    const std::vector<char> from(size, 1);
    std::vector<char> to(size);
    while (state.KeepRunning()) {
        std::memcpy(to.data(), from.data(), size);
        benchmark::DoNotOptimize(to.data());
        benchmark::ClobberMemory();
    }
}
BENCHMARK(copy_as_many_bytes);

}  // namespace
}  // namespace turncoat
