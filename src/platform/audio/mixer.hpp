// The sound device and its voices. Only Audio uses it.
#pragma once

#include <SDL_mixer.h>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "platform/audio/audio.hpp"
#include "platform/audio/limiter.hpp"
#include "platform/audio/music_player.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

class Audio::Mixer {
public:
    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    bool open() const { return open_; }
    bool has_sound(Name sound) const { return sounds_.contains(sound); }
    bool has_music(Name music) const { return music_.contains(music); }

    /// Each throws an Error that names a bad file.
    void add_sound(const std::string& path, std::string_view bytes);
    void add_music(const std::string& path, std::string bytes);

    void set_effects_gain(float gain) { effects_gain_ = gain; }
    void start(Name sound, float volume, float pan, int priority);
    int playing(Name sound) const;

    /// Fades to that music from its start, or to silence if it has not been added.
    void start_music(const std::string& path);
    bool resume_music(Name music) { return music_player_.resume(music); }

    /// Call it once a tick. It holds the din down, and the music a little, for as long as an alarm sounds.
    void balance(float music_gain);

private:
    using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

    struct Voice {
        Name sound;
        int priority = 0;
        std::uint64_t started = 0;
        float volume = 0;

        auto worth() const { return std::pair(priority, started); }
    };

    std::optional<int> channel_for(Name sound, int priority) const;
    void apply_volume(int channel) const;

    Subsystem subsystem_{SDL_INIT_AUDIO};
    bool open_;
    int sample_rate_;
    MusicPlayer music_player_{sample_rate_};
    Limiter limiter_;  ///< Only the audio thread touches it.
    std::map<Name, Chunk> sounds_;
    std::map<Name, MusicStream::Bytes> music_;
    std::array<Voice, voice_count> voices_{};
    std::uint64_t started_ = 0;
    float effects_gain_ = 1;
    float din_gain_ = 1;
};

}  // namespace turncoat
