// Records the kept replays again, from the present rules and assets. `./dev replays` runs it.
#include <functional>
#include <iostream>

#include "core/file.hpp"
#include "kept/ending.hpp"
#include "pilot/pilot.hpp"
#include "replay/recording.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

constexpr int minute = 60 * ticks_per_second;

using Hands = std::function<Input(const World&)>;

Recording record(Recording recording, int most_ticks, const Hands& hands) {
    const World& world = recording.world();
    while (world.result == Result::running && world.tick() < most_ticks) recording.play(hands(world));
    return recording;
}

Recording flight(const Gameplay& gameplay, const std::string& name, const RunOptions& options, int minutes = 60) {
    const std::unique_ptr<Pilot> pilot = make_pilot(name, 0, options.seed);
    return record({gameplay, options, name}, minutes * minute,
                  [&](const World& world) { return Input{{pilot->fly(world)}}; });
}

// Two pilots with unsteady thumbs, so that every direction and speed of a stick comes up.
Recording two_sticks(const Gameplay& gameplay) {
    const RunOptions options{.difficulty = "hard", .seed = 2, .players = 2};
    const std::array pilots{make_pilot("expert", 0, options.seed), make_pilot("novice", 1, options.seed)};
    Random tremor(options.seed);
    return record({gameplay, options, "expert and novice"}, 2 * minute, [&](const World& world) {
        Input input;
        for (Seat seat = 0; seat < seat_count; ++seat) {
            Controls& controls = input.seats[seat] = pilots[seat]->fly(world);
            const Vec2 slip = heading(tremor.between(0, 360));
            controls.steer(controls.stick() + slip * tremor.between(0, 0.5f));
        }
        return input;
    });
}

// One cell to the right, and then leftwards under the row of enemies, with a shot at each.
Recording classic(const Gameplay& gameplay, const std::string& mode) {
    return record({gameplay, {.mode = mode}}, minute, [](const World& world) {
        const std::int64_t step = world.tick() / world.mode().pace;
        Controls controls;
        if (step % 2 == 1) {
            controls.hold(Button::fire);
        } else {
            controls.steer({step == 0 ? 1.0f : -1.0f, 0});
        }
        return Input{{controls}};
    });
}

// Another zlib may pack the same replay into other bytes, so the old one is packed again before they are compared.
bool holds(const std::filesystem::path& path, const std::string& bytes) {
    try {
        return encode_replay(read_replay(path)) == bytes;
    } catch (const Error&) {
        return false;
    }
}

void keep(const Recording& recording, std::filesystem::path path) {
    Replay replay = recording.replay();
    replay.header.date = "2000-01-01 00:00:00";
    const std::string bytes = encode_replay(replay);
    const bool unchanged = holds(path.replace_extension(replay_extension), bytes);
    if (!unchanged) replace_file(path, bytes);
    std::cout << to_utf8(path.filename()) << (unchanged ? ": unchanged\n" : ": recorded\n");
    replace_file(path.replace_extension(ending_extension), ending_of(recording.world()));
}

void record_all(const std::filesystem::path& assets, const std::filesystem::path& folder) {
    const Gameplay gameplay = load_gameplay(Files(assets));
    keep(flight(gameplay, "expert", {}), folder / "expert-normal");
    keep(flight(gameplay, "novice", {.difficulty = "insane"}), folder / "novice-insane");
    keep(flight(gameplay, "expert", {.mode = "endless", .ship = "swift", .seed = 3}, 3), folder / "endless");
    keep(two_sticks(gameplay), folder / "two-sticks");
    for (const char* mode : {"classic", "classic-convert"}) keep(classic(gameplay, mode), folder / mode);
}

}  // namespace
}  // namespace turncoat

int main(int count, char** words) try {
    if (count != 3) {
        std::cerr << "usage: record_kept ASSETS FOLDER\n";
        return 2;
    }
    turncoat::record_all(words[1], words[2]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
