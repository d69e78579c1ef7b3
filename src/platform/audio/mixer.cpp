#include "platform/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "platform/audio/wav.hpp"
#include "platform/browser.hpp"

namespace turncoat {
namespace {

constexpr int preferred_rate = 44100;
// In a browser sound is mixed between frames, so a buffer must outlast a slow one.
constexpr int buffer_frames = browser::hosts_the_game ? 2048 : 512;

int device_rate() {
    int rate = preferred_rate;
    Mix_QuerySpec(&rate, nullptr, nullptr);
    return rate;
}

std::span<float> samples_of(Uint8* stream, int bytes) {
    return {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)};
}

void render_music(void* music_player, Uint8* stream, int bytes) {
    static_cast<MusicPlayer*>(music_player)->render(samples_of(stream, bytes));
}

void limit(void* limiter, Uint8* stream, int bytes) {
    static_cast<Limiter*>(limiter)->process(samples_of(stream, bytes));
}

}  // namespace

// Floats can go beyond full scale and come back whole through the limiter. Integers would clip on the way.
Audio::Mixer::Mixer()
    : open_(subsystem_.running() && Mix_OpenAudioDevice(preferred_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr,
                                                        SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0),
      sample_rate_(device_rate()) {
    if (!open_) return;
    Mix_AllocateChannels(voice_count);
    Mix_HookMusic(render_music, &music_player_);
    Mix_SetPostMix(limit, &limiter_);
}

Audio::Mixer::~Mixer() {
    if (!open_) return;
    Mix_HookMusic(nullptr, nullptr);
    Mix_SetPostMix(nullptr, nullptr);
    sounds_.clear();
    Mix_CloseAudio();
}

void Audio::Mixer::add_sound(const std::string& path, std::string_view bytes) {
    refuse_cut_wav(path, bytes);
    Chunk chunk(Mix_LoadWAV_RW(stream_over(bytes), 1));
    if (!chunk) throw Error({path}, with_sdl_reason("this is not a WAV or Ogg Vorbis sound"));
    sounds_.insert_or_assign(Name(path), std::move(chunk));
}

void Audio::Mixer::add_music(const std::string& path, std::string bytes) {
    auto shared = std::make_shared<const std::string>(std::move(bytes));
    const MusicStream trial(path, shared, sample_rate_);
    music_.insert_or_assign(Name(path), std::move(shared));
}

void Audio::Mixer::start(Name sound, float volume, float pan, int priority) {
    const std::optional<int> channel = channel_for(sound, priority);
    if (!channel) return;
    // Halting a channel drops its panning, so that must come first.
    Mix_HaltChannel(*channel);
    const auto level = [](float share) { return static_cast<Uint8>(255 * std::sqrt(std::min(share, 1.0f))); };
    Mix_SetPanning(*channel, level(1 - pan), level(1 + pan));
    voices_[*channel] = {sound, priority, ++started_, volume};
    apply_volume(*channel);
    Mix_PlayChannel(*channel, sounds_.at(sound).get(), 0);
}

int Audio::Mixer::playing(Name sound) const {
    int count = 0;
    for (int channel = 0; channel < voice_count; ++channel) {
        if (Mix_Playing(channel) != 0 && voices_[channel].sound == sound) ++count;
    }
    return count;
}

void Audio::Mixer::start_music(const std::string& path) {
    const auto found = music_.find(Name(path));
    music_player_.play(
        found == music_.end() ? std::nullopt : std::optional(MusicStream(path, found->second, sample_rate_)),
        Name(path));
}

void Audio::Mixer::balance(float music_gain) {
    constexpr float din_under_alarm = 0.25f;
    constexpr float music_under_alarm = 0.7f;
    constexpr float fall = 0.25f;
    constexpr float rise = 0.04f;

    bool alarm = false;
    for (int channel = 0; channel < voice_count; ++channel) {
        if (voices_[channel].priority >= alarm_priority && Mix_Playing(channel) != 0) alarm = true;
    }
    din_gain_ = std::clamp(din_gain_ + (alarm ? -fall : rise), din_under_alarm, 1.0f);
    for (int channel = 0; channel < voice_count; ++channel) apply_volume(channel);
    music_player_.set_gain(alarm ? music_gain * music_under_alarm : music_gain);
}

void Audio::Mixer::apply_volume(int channel) const {
    const Voice& voice = voices_[channel];
    const float volume = voice.priority <= din_priority ? voice.volume * din_gain_ : voice.volume;
    Mix_Volume(channel, static_cast<int>(std::lround(volume * effects_gain_ * MIX_MAX_VOLUME)));
}

std::optional<int> Audio::Mixer::channel_for(Name sound, int priority) const {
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

}  // namespace turncoat
