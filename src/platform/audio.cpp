#include "platform/audio.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "core/vec2.hpp"
#include "platform/limiter.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

constexpr int sample_rate = 44100;
constexpr int buffer_frames = 512;

/// SDL plays as much of a WAV as there is, so its header's claim is checked here.
bool cut_short(std::string_view bytes) {
    if (!bytes.starts_with("RIFF") || bytes.size() < 8) return false;
    std::size_t claimed = 0;
    for (std::size_t i = 7; i >= 4; --i) claimed = claimed << 8U | static_cast<unsigned char>(bytes[i]);
    return claimed > bytes.size();
}

float clamped(float value, float low, float high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

}  // namespace

class Audio::Mixer {
public:
    // Floats can go beyond full scale and come back whole through the limiter. Integers would clip on the way.
    Mixer()
        : open_(subsystem_.running() && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr,
                                                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0) {
        if (!open_) return;
        Mix_AllocateChannels(voice_count);
        Mix_SetPostMix(limit, &limiter_);
    }

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        if (!open_) return;
        Mix_SetPostMix(nullptr, nullptr);
        sounds_.clear();
        Mix_CloseAudio();
    }

    bool open() const { return open_; }
    bool has(Name sound) const { return sounds_.contains(sound); }

    void add(const std::string& path, std::string_view bytes) {
        if (cut_short(bytes)) throw Error({path}, "the sound is cut short");
        Chunk chunk(Mix_LoadWAV_RW(stream_over(bytes), 1));
        if (!chunk) throw Error({path}, with_sdl_reason("this is not a WAV or Ogg Vorbis sound"));
        sounds_.insert_or_assign(Name(path), std::move(chunk));
    }

    void start(Name sound, float volume, float pan, int priority) {
        const std::optional<int> channel = channel_for(sound, priority);
        if (!channel) return;
        // Halting a channel drops its panning, so that must come first.
        Mix_HaltChannel(*channel);
        const auto level = [](float share) { return static_cast<Uint8>(255 * std::sqrt(std::min(share, 1.0f))); };
        Mix_SetPanning(*channel, level(1 - pan), level(1 + pan));
        Mix_Volume(*channel, static_cast<int>(std::lround(volume * MIX_MAX_VOLUME)));
        Mix_PlayChannel(*channel, sounds_.at(sound).get(), 0);
        voices_[*channel] = {sound, priority, ++started_};
    }

    int playing(Name sound) const {
        int count = 0;
        for (int channel = 0; channel < voice_count; ++channel) {
            if (Mix_Playing(channel) != 0 && voices_[channel].sound == sound) ++count;
        }
        return count;
    }

private:
    using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

    struct Voice {
        Name sound;
        int priority = 0;
        std::uint64_t started = 0;

        auto worth() const { return std::pair(priority, started); }
    };

    // Runs on the audio thread, which alone touches the limiter.
    static void limit(void* limiter, Uint8* stream, int bytes) {
        const std::size_t samples = static_cast<std::size_t>(bytes) / sizeof(float);
        static_cast<Limiter*>(limiter)->process({reinterpret_cast<float*>(stream), samples});
    }

    std::optional<int> channel_for(Name sound, int priority) const {
        const bool crowded = playing(sound) >= voices_per_sound;
        std::optional<int> weakest;
        for (int channel = 0; channel < voice_count; ++channel) {
            const Voice& voice = voices_[channel];
            if (crowded && voice.sound != sound) continue;
            if (Mix_Playing(channel) == 0) {
                if (!crowded) return channel;
            } else if (voice.priority <= priority && (!weakest || voice.worth() < voices_[*weakest].worth())) {
                weakest = channel;
            }
        }
        return weakest;
    }

    Subsystem subsystem_{SDL_INIT_AUDIO};
    bool open_;
    Limiter limiter_;
    std::map<Name, Chunk> sounds_;
    std::array<Voice, voice_count> voices_{};
    std::uint64_t started_ = 0;
};

Audio::Audio(ReadAsset read, bool enabled) : read_(std::move(read)) {
    if (enabled) mixer_ = std::make_unique<Mixer>();
    if (mixer_ && !mixer_->open()) mixer_.reset();
}

Audio::~Audio() = default;

Name Audio::load(std::string_view path) {
    const Name sound(path);
    if (!mixer_ || mixer_->has(sound)) return sound;
    const std::string bytes = read_(path);
    mixer_->add(std::string(path), bytes);
    digests_[std::string(path)] = Name(bytes);
    return sound;
}

void Audio::refresh() {
    for (auto& [path, digest] : digests_) {
        const std::optional<std::string> bytes = try_to_read(read_, path);
        if (!bytes || Name(*bytes) == digest) continue;
        mixer_->add(path, *bytes);
        digest = Name(*bytes);
    }
}

void Audio::play(Name sound, float volume, float pan, int priority) {
    if (!mixer_ || !mixer_->has(sound)) return;
    auto request = std::ranges::find(requests_, sound, &Request::sound);
    if (request == requests_.end()) request = requests_.insert(request, {.sound = sound, .priority = priority});

    // The repeats sound as loud as the loudest, from their mean place.
    ++request->repeats;
    request->volume = std::max(request->volume, clamped(volume, 0, 1));
    request->pan = mix(request->pan, clamped(pan, -1, 1), 1 / static_cast<float>(request->repeats));
    request->priority = std::max(request->priority, priority);
}

void Audio::end_tick() {
    for (const Request& request : requests_) {
        const float volume = request.volume * volume_;
        if (volume > 0) mixer_->start(request.sound, volume, request.pan, request.priority);
    }
    requests_.clear();
}

void Audio::set_volume(float volume) {
    volume_ = clamped(volume, 0, 1);
}

int Audio::playing(Name sound) const {
    return mixer_ ? mixer_->playing(sound) : 0;
}

}  // namespace turncoat
