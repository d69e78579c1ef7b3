#include "platform/audio/audio.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "platform/audio/limiter.hpp"
#include "support/environment.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

/// A mono 16-bit WAV that stays at half of full scale.
std::string level_wav(int samples) {
    const auto number = [](int value, int bytes) {
        std::string text;
        for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
        return text;
    };
    std::string wav = "RIFF" + number(36 + 2 * samples, 4) + "WAVEfmt " + number(16, 4) + number(1, 2) + number(1, 2) +
                      number(44100, 4) + number(88200, 4) + number(2, 2) + number(16, 2) + "data" +
                      number(2 * samples, 4);
    for (int i = 0; i < samples; ++i) wav += number(0x4000, 2);
    return wav;
}

std::string made_up_sound(std::string_view path) {
    if (path == "absent") throw Error({"absent"}, "no such file");
    if (path == "prose") return "not a sound at all";
    if (path == "cut") return level_wav(1000).substr(0, 500);
    return level_wav(4410);
}

std::vector<Name> load_many(Audio& audio, int count) {
    std::vector<Name> sounds;
    sounds.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) sounds.push_back(audio.load(std::to_string(i)));
    return sounds;
}

/// A mixer whose device is stopped, so that no voice ever ends by itself.
struct FrozenMixer {
    Variable driver{"SDL_AUDIODRIVER", "dummy"};
    Audio audio{made_up_sound, true};

    FrozenMixer() {
        REQUIRE(audio.audible());
        // SDL2_mixer keeps its device's id to itself, but it is the only one open.
        for (SDL_AudioDeviceID id = 1; id <= 16; ++id) SDL_PauseAudioDevice(id, 1);
    }
};

/// The loudest left and right samples that reach the device after `play(audio, sounds)`.
Vec2 recorded_peaks(auto play) {
    const Scratch scratch;
    const auto path = scratch.path() / "mix.raw";
    {
        const Variable driver("SDL_AUDIODRIVER", "disk");
        const Variable file("SDL_DISKAUDIOFILE", to_utf8(path));
        Audio audio(made_up_sound, true);
        const std::vector<Name> sounds = load_many(audio, Audio::voice_count);
        play(audio, sounds);
        audio.end_tick();
        while (audio.playing(sounds[0]) > 0) SDL_Delay(1);
    }
    const std::string bytes = read_file(path);
    std::vector<Vec2> frames(bytes.size() / sizeof(Vec2));
    std::memcpy(frames.data(), bytes.data(), frames.size() * sizeof(Vec2));
    Vec2 peaks;
    for (const Vec2 frame : frames) peaks = {std::max(peaks.x, frame.x), std::max(peaks.y, frame.y)};
    return peaks;
}

TEST_CASE("with no sound device, or with sound turned off, the game plays on in silence") {
    for (const bool enabled : {true, false}) {
        const Variable driver("SDL_AUDIODRIVER", enabled ? "none-such" : "dummy");
        Audio audio(made_up_sound, enabled);
        CHECK_FALSE(audio.audible());
        CHECK(audio.load("absent") == Name("absent"));
        audio.play("absent");
        audio.end_tick();
        CHECK(audio.playing("absent") == 0);
    }
}

TEST_CASE_FIXTURE(FrozenMixer, "a missing, malformed or truncated sound is refused by name") {
    CHECK_THROWS_WITH_AS(audio.load("absent"), doctest::Contains("absent: "), Error);
    CHECK_THROWS_WITH_AS(audio.load("prose"), doctest::Contains("prose: "), Error);
    CHECK_THROWS_WITH_AS(audio.load("cut"), doctest::Contains("cut: "), Error);
}

TEST_CASE_FIXTURE(FrozenMixer, "repeats within a tick are one voice, and one sound never takes more than its share") {
    const Name hit = audio.load("hit");
    for (int tick = 1; tick <= 10; ++tick) {
        for (int repeat = 0; repeat < 5; ++repeat) audio.play(hit);
        audio.end_tick();
        CHECK(audio.playing(hit) == std::min(tick, Audio::voices_per_sound));
    }
}

TEST_CASE_FIXTURE(FrozenMixer, "a full mixer drops the lowest priority") {
    const std::vector<Name> sounds = load_many(audio, Audio::voice_count);
    for (const Name sound : sounds) audio.play(sound, 1, 0, sound == sounds[7] ? 1 : 2);
    audio.play(audio.load("trifle"), 1, 0, 0);
    audio.end_tick();
    CHECK(audio.playing("trifle") == 0);
    CHECK(audio.playing(sounds[7]) == 1);

    audio.play(audio.load("turned"), 1, 0, 5);
    audio.end_tick();
    CHECK(audio.playing("turned") == 1);
    CHECK(audio.playing(sounds[7]) == 0);
    CHECK(audio.playing(sounds[0]) == 1);
}

TEST_CASE("volume and pan reach the speakers") {
    const Vec2 peaks = recorded_peaks([](Audio& audio, const std::vector<Name>& sounds) {
        audio.set_volume(0.5f);
        audio.play(sounds[0], 0.5f, -1);
    });
    CHECK(peaks.x == about(0.125f, 0.01));
    CHECK(peaks.y == 0);
}

TEST_CASE("every voice at once does not clip") {
    const Vec2 peaks = recorded_peaks([](Audio& audio, const std::vector<Name>& sounds) {
        for (const Name sound : sounds) audio.play(sound);
    });
    CHECK(peaks.x == about(Limiter::ceiling));
}

TEST_CASE("the limiter keeps the shape of a loud passage, and lets go after it") {
    Limiter limiter;
    std::vector<float> samples(100000, 0.5f);
    samples[2] = -9;
    limiter.process(samples);
    CHECK(samples[0] == 0.5f);
    CHECK(samples[2] == about(-Limiter::ceiling));
    CHECK(samples[4] == about(0.05f, 0.001));
    CHECK(samples.back() == about(0.5f, 0.001));
}

TEST_CASE("every sound that ships can be played") {
    const Variable driver("SDL_AUDIODRIVER", "dummy");
    Audio audio([](std::string_view path) { return read_file(from_utf8(path)); }, true);
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(from_utf8(TURNCOAT_TEST_SOURCES "/../assets/sounds"))) {
        CHECK_NOTHROW(audio.load(to_utf8(file.path())));
        ++count;
    }
    CHECK(count > 0);
}

}  // namespace
}  // namespace turncoat
