#include "fuzz/small_game.hpp"

#include "content/content.hpp"
#include "content/validate/validator.hpp"
#include "core/file.hpp"
#include "fuzz/fuzzing.hpp"
#include "replay/recording.hpp"

namespace turncoat {
namespace {

Archive gather_small_game() {
    const std::filesystem::path root = from_utf8(TURNCOAT_SOURCES);
    const Vfs own(root / "tests/fuzz/game");
    Archive files;
    for (const std::string& path : own.list("", "")) files[path] = own.read(path);
    for (const char* path : {"rules.toml", "bullets.toml", "pickups.toml", "patterns/surrender.xml"})
        files[path] = read_file(root / "assets" / path);
    for (const ImageUse& image : load_gameplay(Vfs("game", files)).images) files[image.path] = own.read("dot.svg");
    return files;
}

// It weaves under the subject, turning what it can, and fires only in the second half so that there is something to
// turn.
Input busy_hands(std::int64_t tick) {
    PlayerInput controls;
    controls.steer(heading(static_cast<float>(tick % 60 * 6)));
    if (tick > 120) controls.hold(Button::fire);
    if (tick % 40 == 30) controls.hold(Button::turn);
    if (tick == 200) controls.hold(Button::sacrifice);
    return {{controls, controls}};
}

void fly(World world) {
    DrawList list;
    while (world.tick() < 240 && world.result == Result::running && !too_busy(world)) {
        if (world.tick() % 60 != 59) {
            world.step(busy_hands(world.tick()));
            continue;
        }
        World copy = world;
        copy.step(busy_hands(copy.tick()));
        world.step(busy_hands(world.tick()));
        insist(copy.hash() == world.hash(), "a copy of a World goes the same way");
        list.reset(0.5f);
        world.draw(list);
    }
}

}  // namespace

const Vfs& small_game() {
    static const Vfs files("game", gather_small_game());
    return files;
}

void check_and_fly(const Vfs& files, const std::string& checked_path) {
    Diagnostics diagnostics;
    try_collect(&diagnostics, [&] {
        Validator validator(files, {}, diagnostics);
        if (!checked_path.empty()) validator.check_file(checked_path);
    });
    insist(diagnostics.failures() == 0 || !diagnostics.sorted().empty(), "check names a problem whenever it fails");

    const Content content(files);
    const std::shared_ptr<const Definitions>& definitions = content.gameplay.definitions;
    try {
        const LoadedGameplay carried = load_gameplay(Vfs("replay", *content.gameplay.sources));
        insist(carried.definitions->hulls.size() == definitions->hulls.size(), "a replay carries every hull");
    } catch (const Error& error) {
        insist(false, error.what());
    }
    for (const Mode& mode : definitions->modes) {
        fly({definitions, {.mode = mode.name, .players = mode.name.size() % 2 == 0 ? 1 : 2}});
    }
}

const Replay& small_replay() {
    static const Replay replay = [] {
        Recording recording(load_gameplay(small_game()), {.mode = "test"});
        for (int tick = 0; tick < 3 * ticks_per_second; ++tick) recording.play(busy_hands(tick));
        return recording.replay();
    }();
    return replay;
}

bool too_busy(const World& world) {
    constexpr int many_steps = 20'000;
    const bool laboured = world.tick() > 0 && pattern::limits::shared_steps - world.script_steps > many_steps;
    return laboured || world.objects.size() > 2000;
}

}  // namespace turncoat
