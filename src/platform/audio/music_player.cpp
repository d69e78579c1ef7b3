#include "platform/audio/music_player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace turncoat {

void MusicPlayer::play(std::optional<MusicStream> track, Name name) {
    const std::scoped_lock lock(mutex_);
    fade_to(track ? std::optional(Deck{std::move(*track), name}) : std::nullopt);
}

bool MusicPlayer::resume(Name name) {
    const std::scoped_lock lock(mutex_);
    if (const auto fading = std::ranges::find(decks_, name, &Deck::name); fading != decks_.end()) {
        set_aside_ = std::move(*fading);
        decks_.erase(fading);
    }
    if (!set_aside_ || set_aside_->name != name) return false;
    fade_to(std::exchange(set_aside_, std::nullopt));
    return true;
}

void MusicPlayer::fade_to(std::optional<Deck> next) {
    // Out of silence there is nothing to blend with, and a slow fade would only swallow the first beat.
    constexpr float opening_seconds = 0.02f;
    // A device that has stopped finishes no fades, and they must not pile up.
    constexpr std::size_t most_decks = 4;

    if (decks_.size() == most_decks) decks_.erase(std::ranges::min_element(decks_, {}, &Deck::power));
    if (decks_.empty()) gain_ = wanted_gain_;
    for (Deck& deck : decks_) deck.slope = -deck.power / fade_seconds;
    const float seconds = decks_.empty() ? opening_seconds : fade_seconds;
    if (next) decks_.emplace_back(std::move(*next)).slope = 1 / seconds;
}

void MusicPlayer::set_gain(float gain) {
    const std::scoped_lock lock(mutex_);
    wanted_gain_ = gain;
}

void MusicPlayer::render(std::span<float> samples) {
    constexpr float glide_seconds = 0.3f;
    const float step = frame_seconds_ / glide_seconds;

    const std::scoped_lock lock(mutex_);
    std::ranges::fill(samples, 0.0f);
    for (Deck& deck : decks_) add(deck, samples);
    const auto silent = [](const Deck& deck) { return deck.power == 0 && deck.slope <= 0; };
    for (Deck& deck : decks_) {
        if (silent(deck)) set_aside_ = std::move(deck);
    }
    std::erase_if(decks_, silent);
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        gain_ += std::clamp(wanted_gain_ - gain_, -step, step);
        samples[i] *= gain_;
        samples[i + 1] *= gain_;
    }
}

void MusicPlayer::add(Deck& deck, std::span<float> samples) {
    decoded_.resize(samples.size());
    deck.track.read(decoded_);
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        deck.power = std::clamp(deck.power + deck.slope * frame_seconds_, 0.0f, 1.0f);
        const float gain = std::sqrt(deck.power);
        samples[i] += decoded_[i] * gain;
        samples[i + 1] += decoded_[i + 1] * gain;
    }
}

}  // namespace turncoat
