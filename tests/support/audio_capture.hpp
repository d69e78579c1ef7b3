// Records what the game sends to the sound device, in step with its ticks however fast the machine is.
#pragma once

#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <future>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "core/file.hpp"
#include "platform/audio/audio.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"

namespace turncoat {

inline constexpr int recording_rate = 44100;

/// Part of a recording, whose samples are left and right in turn.
inline std::span<const float> excerpt(std::span<const float> samples, double from_second, double seconds) {
    const auto count = [](double time) { return 2 * static_cast<std::size_t>(time * recording_rate); };
    return samples.subspan(count(from_second), count(seconds));
}

inline double correlation(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size());
}

/// RMS, in decibels below full scale.
inline double level_of(std::span<const float> samples) {
    return 10 * std::log10(correlation(samples, samples));
}

/// SDL's disk driver writes as fast as it can, and the ticks are run from its callback as their time comes.
class AudioCapture {
public:
    /// Given the tick's number, it plays what it likes and says whether to go on.
    using Tick = std::function<bool(int)>;

    explicit AudioCapture(ReadAsset read) : audio_(std::in_place, std::move(read), true) {
        for_devices(SDL_LockAudioDevice);
    }
    AudioCapture(const AudioCapture&) = delete;
    AudioCapture& operator=(const AudioCapture&) = delete;
    ~AudioCapture() {
        if (!tick_) for_devices(SDL_UnlockAudioDevice);
    }

    /// Gone once `record` has returned.
    Audio& audio() { return audio_.value(); }  // NOLINT(bugprone-unchecked-optional-access): it throws

    std::vector<float> record(Tick tick) {
        if (!audio().audible()) throw Error("SDL's disk audio driver did not open");
        tick_ = std::move(tick);
        const std::future<void> finished = finished_.get_future();
        Mix_RegisterEffect(MIX_CHANNEL_POST, after_buffer, nullptr, this);
        for_devices(SDL_UnlockAudioDevice);
        finished.wait();
        audio_.reset();

        // A whole stage is more than read_file allows.
        std::vector<float> samples(std::filesystem::file_size(path_) / sizeof(float));
        std::ifstream(path_, std::ios::binary)
            .read(reinterpret_cast<char*>(samples.data()),
                  static_cast<std::streamsize>(std::span(samples).size_bytes()));
        samples.erase(samples.begin(), std::ranges::find(samples, start_mark) + 1);
        samples.resize(static_cast<std::size_t>(ticks_) * samples_per_tick);
        return samples;
    }

private:
    static constexpr int samples_per_tick = 2 * recording_rate / 60;
    /// Ends the silence that the driver wrote while it waited, of which there is no telling how much.
    static constexpr float start_mark = 0.5f;

    // SDL2_mixer keeps its device's id to itself, but it is the only one open.
    static void for_devices(void (*act)(SDL_AudioDeviceID)) {
        for (SDL_AudioDeviceID id = 1; id <= 16; ++id) act(id);
    }

    static void after_buffer(int /*channel*/, void* stream, int bytes, void* microphone) {
        static_cast<AudioCapture*>(microphone)->catch_up({static_cast<float*>(stream), bytes / sizeof(float)});
    }

    void catch_up(std::span<float> buffer) {
        if (over_) return;
        if (ticks_ == 0) {
            buffer.back() = start_mark;
        } else {
            samples_ahead_ -= static_cast<int>(buffer.size());
        }
        if (samples_ahead_ > 0) return;
        over_ = !tick_(ticks_);
        if (over_) {
            finished_.set_value();
            return;
        }
        audio().end_tick();
        ++ticks_;
        samples_ahead_ += samples_per_tick;
    }

    Scratch scratch_;
    std::filesystem::path path_ = scratch_.path() / "mix.raw";
    Variable driver_{"SDL_AUDIODRIVER", "disk"};
    Variable file_{"SDL_DISKAUDIOFILE", to_utf8(path_)};
    Variable delay_{"SDL_DISKAUDIODELAY", "0"};
    std::optional<Audio> audio_;
    Tick tick_;
    std::promise<void> finished_;
    int ticks_ = 0;
    int samples_ahead_ = 0;
    bool over_ = false;
};

}  // namespace turncoat
