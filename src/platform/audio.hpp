// Plays sound effects. With no sound device it does nothing, and nobody else needs to know.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/name.hpp"
#include "platform/read_asset.hpp"

namespace turncoat {

/// Only one may be enabled at a time, because SDL has one mixer.
class Audio {
public:
    static constexpr int voice_count = 24;
    /// A sound that is already playing this many times restarts its oldest voice.
    static constexpr int voices_per_sound = 4;

    Audio(ReadAsset read, bool enabled);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Whether a sound device is open.
    bool audible() const { return mixer_ != nullptr; }

    /// Reads a WAV or Ogg file once, and returns `Name(path)`. If audible, throws an Error that names a bad file.
    Name load(std::string_view path);

    /// Reads every sound again, and replaces those that have changed. Throws as `load` does.
    void refresh();

    /// Asks for a sound to start at `end_tick`. Volume runs from 0 to 1, and pan from -1 (left) to 1. Repeats within a
    /// tick play as one. When every voice is busy, the oldest of the lowest priority gives way, unless it outranks
    /// this.
    void play(Name sound, float volume = 1, float pan = 0, int priority = 0);
    void end_tick();

    /// From 0 to 1, for the sounds that start from now on.
    void set_volume(float volume);

    /// How many voices are playing that sound.
    int playing(Name sound) const;

private:
    class Mixer;
    struct Request {
        Name sound;
        float volume = 0;
        float pan = 0;
        int priority = 0;
        int repeats = 0;
    };

    ReadAsset read_;
    std::unique_ptr<Mixer> mixer_;
    std::map<std::string, Name> digests_;  ///< Of the bytes of each sound that is loaded, by path.
    std::vector<Request> requests_;
    float volume_ = 1;
};

}  // namespace turncoat
