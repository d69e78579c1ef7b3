#include <ebur128.h>

#include <string>

#include "platform/audio/music_stream.hpp"
#include "support/audio_capture.hpp"
#include "support/printers.hpp"

namespace turncoat {
namespace {

constexpr std::string_view first_track = "music/harbour.ogg";
constexpr std::string_view second_track = "music/boss.ogg";

std::string read_asset(std::string_view path) {
    if (path == "prose") return "not music at all";
    if (path == "nothing") return "";
    return read_file(from_utf8(TURNCOAT_TEST_ASSETS) / from_utf8(path));
}

MusicStream track_of(std::string_view path, int rate = recording_rate) {
    return {std::string(path), std::make_shared<const std::string>(read_asset(path)), rate};
}

std::vector<float> opening_of(std::string_view path, double seconds) {
    std::vector<float> samples(2 * static_cast<std::size_t>(seconds * recording_rate));
    track_of(path).read(samples);
    return samples;
}

/// Three seconds of the mix.
std::vector<float> heard(const std::function<void(Audio&, int)>& each_tick) {
    AudioCapture microphone(read_asset);
    return microphone.record([&](int tick) {
        each_tick(microphone.audio(), tick);
        return tick < 180;
    });
}

/// How much of `part` there is in `mix`, over the tenth of a second from then.
double gain_of(std::span<const float> part, std::span<const float> mix, double when) {
    const std::span<const float> alone = excerpt(part, when, 0.1);
    return correlation(alone, excerpt(mix, when, 0.1)) / correlation(alone, alone);
}

/// The sharpest corner in the wave, which is what a click is.
float sharpest_bend(std::span<const float> samples) {
    float bend = 0;
    for (std::size_t i = 4; i < samples.size(); ++i) {
        bend = std::max(bend, std::abs(samples[i] - 2 * samples[i - 2] + samples[i - 4]));
    }
    return bend;
}

double lufs_of(std::span<const float> samples) {
    ebur128_state* meter = ebur128_init(2, recording_rate, EBUR128_MODE_I);
    ebur128_add_frames_float(meter, samples.data(), samples.size() / 2);
    double lufs = 0;
    ebur128_loudness_global(meter, &lufs);
    ebur128_destroy(&meter);
    return lufs;
}

TEST_CASE("asking for the playing track on every tick leaves it playing") {
    const std::vector<float> mix = heard([](Audio& audio, int /*tick*/) { audio.play_music(first_track); });
    CHECK(std::ranges::equal(excerpt(mix, 0.1, 2.5), excerpt(opening_of(first_track, 3), 0.1, 2.5)));
}

TEST_CASE("one track gives way to the next over a second, with no gap") {
    const std::vector<float> mix =
        heard([](Audio& audio, int tick) { audio.play_music(tick < 60 ? first_track : second_track); });
    const std::vector<float> leaving = opening_of(first_track, 3);
    const std::vector<float> arriving =
        heard([](Audio& audio, int tick) { audio.play_music(tick < 60 ? "" : second_track); });
    for (int tenth = 0; tenth < 10; ++tenth) {
        const double when = 1 + tenth / 10.0;
        const double quieter = std::min(level_of(excerpt(leaving, when, 0.1)), level_of(excerpt(arriving, when, 0.1)));
        CHECK(level_of(excerpt(mix, when, 0.1)) > quieter - 2);
    }
    CHECK(std::abs(gain_of(leaving, mix, 1.45) - 0.7) < 0.25);
    CHECK(std::abs(gain_of(arriving, mix, 1.45) - 0.7) < 0.25);
    CHECK(std::ranges::equal(excerpt(mix, 2.1, 0.8), excerpt(arriving, 2.1, 0.8)));
}

TEST_CASE("a track that is resumed goes on from where its fade ended, and otherwise starts again") {
    const auto second_hearing = [](bool resume) {
        AudioCapture microphone(read_asset);
        const std::vector<float> mix = microphone.record([&](int tick) {
            microphone.audio().play_music(tick < 60 || tick >= 150 ? first_track : "", resume);
            return tick < 200;
        });
        const std::span<const float> part = excerpt(mix, 2.8, 0.1);
        const std::vector<float> whole = opening_of(first_track, 3);
        const auto found = std::ranges::search(whole, part);
        REQUIRE_FALSE(found.empty());
        return static_cast<double>(found.begin() - whole.begin()) / 2 / recording_rate;
    };
    CHECK(second_hearing(false) == doctest::Approx(0.3).epsilon(0.05));
    CHECK(second_hearing(true) == doctest::Approx(2.3).epsilon(0.03));
}

TEST_CASE("no track, or a bad one, fades to silence") {
    for (const std::string_view next : {"", "prose"}) {
        const std::vector<float> mix =
            heard([&](Audio& audio, int tick) { audio.play_music(tick < 60 ? first_track : next); });
        CHECK(std::abs(gain_of(opening_of(first_track, 3), mix, 1.45) - 0.7) < 0.05);
        CHECK(level_of(excerpt(mix, 2.1, 0.8)) < -200);
    }
}

TEST_CASE("music has a volume of its own, and ducks on request") {
    const std::vector<float> mix = heard([](Audio& audio, int tick) {
        audio.set_volume(0);
        audio.set_music_volume(0.5f);
        audio.duck_music(tick >= 60 && tick < 120);
        audio.play_music(first_track);
    });
    const std::vector<float> full = opening_of(first_track, 3);
    CHECK(gain_of(full, mix, 0.1) == doctest::Approx(0.5));
    CHECK(gain_of(full, mix, 1.5) == doctest::Approx(0.15));
    CHECK(gain_of(full, mix, 2.5) == doctest::Approx(0.5));
}

TEST_CASE("a track keeps its speed on a device with another rate") {
    std::vector<float> doubled(4 * static_cast<std::size_t>(recording_rate));
    track_of(first_track, 2 * recording_rate).read(doubled);
    std::vector<float> halved(doubled.size() / 2);
    for (std::size_t i = 0; i < halved.size(); ++i) halved[i] = doubled[2 * i - i % 2];
    CHECK(std::abs(gain_of(opening_of(first_track, 1), halved, 0.8) - 1) < 0.2);
}

TEST_CASE("missing or malformed music is refused by name, and changed music is read again") {
    const Variable driver("SDL_AUDIODRIVER", "dummy");
    std::string_view stand_in = first_track;
    Audio audio([&](std::string_view path) { return read_asset(path == "song" ? stand_in : path); }, true);
    for (const char* path : {"absent", "prose", "nothing"}) {
        CHECK_THROWS_WITH_AS(audio.load_music(path), doctest::Contains(path), Error);
    }
    audio.play_music("song");
    stand_in = "prose";
    CHECK_THROWS_WITH_AS(audio.refresh(), doctest::Contains("song: "), Error);
}

TEST_CASE("when the device goes and its callback stops, the game plays on") {
    const Variable driver("SDL_AUDIODRIVER", "dummy");
    Audio audio(read_asset, true);
    const Name shot = audio.load("sounds/shot.ogg");
    for (SDL_AudioDeviceID id = 1; id <= 16; ++id) SDL_PauseAudioDevice(id, 1);
    SDL_Event removal{.type = SDL_AUDIODEVICEREMOVED};
    REQUIRE(SDL_PushEvent(&removal) == 1);
    for (int tick = 0; tick < 200; ++tick) {
        audio.play_music(tick / 20 % 2 == 0 ? first_track : second_track);
        audio.play(shot);
        audio.end_tick();
    }
    CHECK(audio.playing(shot) == Audio::voices_per_sound);
    CHECK(audio.music() == second_track);
}

TEST_CASE("every track lasts a minute, loops cleanly, and is as loud as the others" * doctest::test_suite("slow")) {
    std::vector<double> loudnesses;
    for (const auto& file : std::filesystem::directory_iterator(from_utf8(TURNCOAT_TEST_ASSETS "/music"))) {
        const std::string path = "music/" + to_utf8(file.path().filename());
        CAPTURE(path);
        const double seconds = track_of(path).seconds();
        CHECK(seconds >= 60);

        const std::vector<float> played = opening_of(path, seconds + 1);
        const std::span<const float> samples(played);
        const auto seam = 2 * static_cast<std::size_t>(std::lround(seconds * recording_rate));
        CHECK(std::ranges::equal(samples.subspan(seam, 4096), samples.first(4096)));
        const float at_seam = sharpest_bend(samples.subspan(seam - 4, 8));
        const float before_seam = sharpest_bend(excerpt(samples, seconds - 0.051, 0.05));
        CHECK(at_seam <= before_seam);
        CHECK(level_of(samples.subspan(seam - 256, 256)) > -45);
        CHECK(level_of(samples.subspan(seam, 256)) > -45);

        loudnesses.push_back(lufs_of(samples.first(seam)));
        MESSAGE(seconds, " s, ", loudnesses.back(), " LUFS, bend ", at_seam, " after ", before_seam);
    }
    REQUIRE(loudnesses.size() > 1);
    CHECK(std::ranges::max(loudnesses) - std::ranges::min(loudnesses) <= 2);
}

}  // namespace
}  // namespace turncoat
