#include <array>
#include <set>
#include <string>

#include "pilot/pilot.hpp"
#include "platform/input/input_system.hpp"
#include "platform/window/display.hpp"
#include "support/audio_capture.hpp"
#include "support/printers.hpp"
#include "support/shipped.hpp"
#include "view/feedback/sounds.hpp"

namespace turncoat {
namespace {

struct Booth {
    const Content& content = shipped_content();
    Display display = Display::offscreen(16, 9);
    TexturePool pool{display, reader_of(content)};
    TexturePool::Scope textures = pool.open_scope();
    InputSystem devices;
    AudioCapture microphone{reader_of(content)};
    Audio& audio = microphone.audio();
};

/// An alarm half a second in, alone or over the boss's music and more fire than a fleet can keep up.
std::vector<float> alarm_heard(std::string_view alarm, bool in_battle) {
    Booth booth;
    Screen sounds(booth.content.screen("sounds"), booth.textures, booth.audio);
    return booth.microphone.record([&](int tick) {
        if (tick == 30) sounds[alarm].play();
        if (!in_battle) return tick < 60;
        booth.audio.play_music("music/boss.ogg");
        for (const char* name : {"shot", "hit", "graze", "medal"}) sounds[name].play();
        if (tick % 4 == 0) sounds["kill"].play();
        if (tick % 25 == 0) sounds["big-kill"].play();
        return tick < 60;
    });
}

TEST_CASE("a warning is louder than full gunfire and the music together") {
    for (const std::string alarm : {"warning", "lance", "theft-warning", "struck"}) {
        const std::vector<float> alone = alarm_heard(alarm, false);
        const std::vector<float> battle = alarm_heard(alarm, true);
        const std::span<const float> signal = excerpt(alone, 0.5, 0.2);
        const std::span<const float> mix = excerpt(battle, 0.5, 0.2);
        const double its_power = std::pow(correlation(mix, signal), 2) / correlation(signal, signal);
        const double margin = 10 * std::log10(its_power / (correlation(mix, mix) - its_power));
        MESSAGE(alarm, " is ", margin, " dB above the rest");
        CHECK(margin > 0);
    }
}

TEST_CASE_FIXTURE(Booth, "a ship at the left of the field is heard on the left") {
    World world(content.gameplay.definitions, {.stage = 1});
    GameplaySounds sounds({{content}, audio, devices}, textures);
    Input input;
    input.seats[0].steer({-1, 0});
    input.seats[0].hold(Button::fire);
    const std::vector<float> mix = microphone.record([&](int tick) {
        world.step(input);
        sounds.play(world);
        return tick < 3 * ticks_per_second;
    });
    const std::span<const float> at_the_edge = excerpt(mix, 2, 0.9);
    std::array<float, 2> power{};
    for (std::size_t i = 0; i < at_the_edge.size(); ++i) power[i % 2] += at_the_edge[i] * at_the_edge[i];
    CHECK(power[0] > 2 * power[1]);
    CHECK(power[1] > 0);
}

TEST_CASE_FIXTURE(Booth, "the mix of a whole stage is neither faint nor clipped" * doctest::test_suite("slow")) {
    World world(content.gameplay.definitions, {.stage = 1});
    const std::unique_ptr<Pilot> pilot = make_pilot("expert", 0, 1);
    GameplaySounds sounds({{content}, audio, devices}, textures);
    std::set<std::string> unheard{"shot",      "kill",        "turn-ready", "turned",       "warning",
                                  "surrender", "boss-turned", "boss-death", "stage-cleared"};
    std::vector<float> mix = microphone.record([&](int tick) {
        // It turns the first boss, and destroys the second.
        PlayerInput controls = pilot->fly(world);
        if (world.stats.bosses_turned > 0 && world.boss() && world.boss()->surrendering()) {
            controls.release(Button::turn);
            controls.hold(Button::fire);
        }
        world.step({{controls}});
        sounds.play(world);
        audio.play_music(unheard.contains("warning") ? "music/harbour.ogg" : "music/boss.ogg");
        std::erase_if(unheard,
                      [&](const std::string& name) { return audio.playing(Name("sounds/" + name + ".ogg")) > 0; });
        return world.result == Result::running && tick < 6 * 60 * ticks_per_second;
    });
    for (const std::string& name : unheard) FAIL_CHECK(name, " was never heard");

    constexpr float full_scale = 32768;
    float peak = 0;
    for (float& sample : mix) {
        sample = std::round(sample * full_scale) / full_scale;
        peak = std::max(peak, std::abs(sample));
    }
    CHECK(peak * full_scale < full_scale - 1);

    std::vector<double> levels;
    const std::size_t seconds = mix.size() / 2 / recording_rate;
    levels.reserve(seconds);
    for (std::size_t i = 0; i < seconds; ++i) levels.push_back(level_of(excerpt(mix, static_cast<double>(i), 1)));
    const auto [quietest, loudest] = std::ranges::minmax(levels);
    CHECK(quietest > -35);
    CHECK(loudest < -8);
    MESSAGE(seconds, " s, RMS ", level_of(mix), " dBFS, by the second ", quietest, " to ", loudest, ", peak ", peak);
}

}  // namespace
}  // namespace turncoat
