// Plays sound effects and music. With no sound device it does nothing, and nobody else needs to know.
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
    /// While a sound of `alarm_priority` or more plays, those of `din_priority` or less are held 12 dB down.
    static constexpr int alarm_priority = 10;
    static constexpr int din_priority = 4;

    Audio(ReadAsset read, bool enabled);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Whether a sound device is open.
    bool audible() const { return mixer_ != nullptr; }

    /// Reads a WAV or Ogg file once, and returns `Name(path)`. If audible, throws an Error that names a bad file.
    Name load(std::string_view path);

    /// Reads an Ogg file once, and keeps it compressed. If audible, throws an Error that names a bad file.
    void load_music(std::string_view path);

    /// Reads every sound and track again, and replaces those that have changed. Throws as `load` does.
    void refresh();

    /// Asks for a sound to start at `end_tick`. Volume runs from 0 to 1, and pan from -1 (left) to 1. Repeats within a
    /// tick play as one. When every voice is busy, the oldest of the lowest priority gives way, unless it outranks
    /// this.
    void play(Name sound, float volume = 1, float pan = 0, int priority = 0);
    void end_tick();

    /// From 0 to 1, for every effect. It takes hold at `end_tick`.
    void set_volume(float volume);

    /// Cross-fades to that track and loops it, or fades to silence if the path is empty. Asking for the same again does
    /// nothing. A bad file is silence: call `load_music` beforehand to be told of it.
    /// With `resume`, the track that was last faded out goes on from where it was.
    void play_music(std::string_view path, bool resume = false);
    const std::string& music() const { return music_; }

    /// Both take effect at `end_tick`. Ducked music is 10 dB down, as for a pause. Volume runs from 0 to 1.
    void duck_music(bool ducked) { music_ducked_ = ducked; }
    bool music_ducked() const { return music_ducked_; }
    void set_music_volume(float volume);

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

    void balance();

    ReadAsset read_;
    std::unique_ptr<Mixer> mixer_;
    std::map<std::string, Name> digests_;  ///< Of the bytes of each file that is loaded, by path.
    std::vector<Request> requests_;
    float volume_ = 1;
    std::string music_;
    float music_volume_ = 1;
    bool music_ducked_ = false;
};

}  // namespace turncoat
