// Cross-fades from one track to the next, which SDL2_mixer cannot do since it plays one at a time.
#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "core/name.hpp"
#include "platform/audio/music_stream.hpp"

namespace turncoat {

/// The audio callback calls `render` while the game calls the rest.
class MusicPlayer {
public:
    static constexpr float fade_seconds = 1;

    explicit MusicPlayer(int sample_rate) : frame_seconds_(1 / static_cast<float>(sample_rate)) {}

    /// Fades out whatever is playing, and fades in this, if anything.
    void play(std::optional<MusicStream> track, Name name = {});

    /// The same for the track of that name, from where it was, if it is the last that was faded out. False if not.
    bool resume(Name name);

    /// The gain glides there, since a step would click.
    void set_gain(float gain);

    /// Fills left and right samples in turn.
    void render(std::span<float> samples);

private:
    struct Deck {
        MusicStream track;
        Name name;
        float power = 0;  ///< The square of its gain. Unrelated tracks add by power, so a fade stays level.
        float slope = 0;  ///< How much the power changes in a second.
    };

    void fade_to(std::optional<Deck> next);
    void add(Deck& deck, std::span<float> samples);

    std::mutex mutex_;
    float frame_seconds_;
    std::vector<Deck> decks_;
    std::optional<Deck> set_aside_;
    std::vector<float> decoded_;
    float gain_ = 1;
    float wanted_gain_ = 1;
};

}  // namespace turncoat
