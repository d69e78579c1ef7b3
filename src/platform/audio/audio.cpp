#include "platform/audio/audio.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/vec2.hpp"
#include "platform/audio/mixer.hpp"

namespace turncoat {
namespace {

float clamped(float value, float low, float high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

}  // namespace

Audio::Audio(ReadAsset read, bool enabled) : read_(std::move(read)) {
    if (enabled) mixer_ = std::make_unique<Mixer>();
    if (mixer_ && !mixer_->open()) mixer_.reset();
    requests_.reserve(voice_count);
    constexpr std::size_t long_path = 100;
    music_.reserve(long_path);
}

Audio::~Audio() = default;

Name Audio::load(std::string_view path) {
    const Name sound(path);
    if (!mixer_ || mixer_->has_sound(sound)) return sound;
    const std::string bytes = read_(path);
    mixer_->add_sound(std::string(path), bytes);
    digests_[std::string(path)] = Name(bytes);
    return sound;
}

void Audio::load_music(std::string_view path) {
    if (!mixer_ || path.empty() || mixer_->has_music(Name(path))) return;
    std::string bytes = read_(path);
    const Name digest(bytes);
    mixer_->add_music(std::string(path), std::move(bytes));
    digests_[std::string(path)] = digest;
}

void Audio::refresh() {
    for (auto& [path, digest] : digests_) {
        const std::optional<std::string> bytes = try_to_read(read_, path);
        if (!bytes || Name(*bytes) == digest) continue;
        if (mixer_->has_sound(Name(path))) mixer_->add_sound(path, *bytes);
        if (mixer_->has_music(Name(path))) mixer_->add_music(path, *bytes);
        if (path == music_) mixer_->start_music(path);
        digest = Name(*bytes);
    }
}

void Audio::play(Name sound, float volume, float pan, int priority) {
    if (!mixer_ || !mixer_->has_sound(sound)) return;
    auto request = std::ranges::find(requests_, sound, &Request::sound);
    if (request == requests_.end()) request = requests_.insert(request, {.sound = sound, .priority = priority});

    // The repeats sound as loud as the loudest, from their mean place.
    ++request->repeats;
    request->volume = std::max(request->volume, clamped(volume, 0, 1));
    request->pan = mix(request->pan, clamped(pan, -1, 1), 1 / static_cast<float>(request->repeats));
    request->priority = std::max(request->priority, priority);
}

void Audio::end_tick() {
    if (mixer_) mixer_->set_effects_gain(volume_);
    for (const Request& request : requests_) {
        if (request.volume * volume_ > 0) mixer_->start(request.sound, request.volume, request.pan, request.priority);
    }
    requests_.clear();
    balance();
}

void Audio::play_music(std::string_view path, bool resume) {
    if (path == music_) return;
    music_ = path;
    if (!mixer_) return;
    try {
        load_music(path);
    } catch (const Error&) {
        // Play goes on without it. Whoever wants the reason has had it from `load_music`.
        mixer_->start_music({});
        return;
    }
    balance();
    if (!resume || !mixer_->resume_music(Name(music_))) mixer_->start_music(music_);
}

void Audio::balance() {
    constexpr float ducked = 0.3f;
    if (mixer_) mixer_->balance(music_ducked_ ? music_volume_ * ducked : music_volume_);
}

void Audio::set_music_volume(float volume) {
    music_volume_ = clamped(volume, 0, 1);
}

void Audio::set_volume(float volume) {
    volume_ = clamped(volume, 0, 1);
}

int Audio::playing(Name sound) const {
    return mixer_ ? mixer_->playing(sound) : 0;
}

}  // namespace turncoat
