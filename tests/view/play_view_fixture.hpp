// A World and the view of it, with no scene around them.
#pragma once

#include "game/objects/factory.hpp"
#include "scenes/scene_fixture.hpp"
#include "view/flash_meter.hpp"
#include "view/play_view.hpp"

namespace turncoat {

struct PlayViewFixture : SceneFixture {
    explicit PlayViewFixture(const RunOptions& options = {}) : world(content.gameplay.definitions, options) {}

    void step(const Input& input = {}) {
        world.step(input);
        play.observe(world);
    }

    Bitmap picture() {
        pool.finish();
        display.clear(backdrop);
        play.draw({renderer, list, view}, world);
        return display.picture();
    }

    void measure() {
        const Bitmap frame = picture();
        photometer.see(frame, world.tick());
        red_photometer.see(frame, world.tick());
    }

    template <class Value>
    void set(Value Options::* option, const std::type_identity_t<Value>& value) {
        Options options = services.options();
        options.*option = value;
        services.set_options(options);
    }

    Ship& launch(std::string_view hull, Vec2 position, const SpawnOverrides& overrides = {}) {
        const Id id = spawn(world, hull, position, Id::none, overrides);
        world.commit();
        return *world.objects.find<Ship>(id);
    }

    void fire(std::string_view bullet, Vec2 position, Vec2 velocity) {
        spawn(world, bullet, position, Id::none, {.velocity = velocity});
        world.commit();
    }

    World world;
    Services services{{content, &player}, audio, devices};
    TexturePool::Scope textures = pool.open_scope();
    PlayView play{services, textures, content.gameplay, world};
    FlashMeter photometer;
    FlashMeter red_photometer{red_flash};
};

}  // namespace turncoat
