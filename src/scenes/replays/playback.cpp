#include "scenes/replays/playback.hpp"

namespace turncoat {

Playback::Playback(Timeline timeline) : timeline_(std::move(timeline)) {
    timeline_.seek(0);
}

void Playback::set_paused(bool paused) {
    paused_ = paused;
    // A pause shows the whole of its tick, so what follows must begin with the next.
    quarters_ = normal - std::min(speed_, normal);
}

int Playback::take_due() {
    if (paused_) return 0;
    quarters_ += speed_;
    const int due = quarters_ / normal;
    quarters_ = speed_ < normal ? quarters_ % normal : 0;
    return due;
}

std::int64_t Playback::previous_mark() const {
    // While it plays, the mark that was just jumped to is already behind, and would otherwise be found for ever.
    const int slack = paused_ ? 0 : ticks_per_second * speed_ / normal;
    std::int64_t found = 0;
    for (const Timeline::Mark& mark : timeline_.marks()) {
        if (mark.tick - lead_in < timeline_.tick() - slack) found = mark.tick - lead_in;
    }
    return found;
}

std::int64_t Playback::next_mark() const {
    for (const Timeline::Mark& mark : timeline_.marks()) {
        if (mark.tick - lead_in > timeline_.tick()) return mark.tick - lead_in;
    }
    return timeline_.length();
}

float Playback::progress(float between_ticks) const {
    if (paused_ || timeline_.at_end()) return 1;
    if (speed_ >= normal) return between_ticks;
    return std::min(1.0f, (static_cast<float>(quarters_) + between_ticks * static_cast<float>(speed_)) / normal);
}

PlayerInput Playback::controls() const {
    if (timeline_.tick() == 0) return {};
    return timeline_.inputs()[static_cast<std::size_t>(timeline_.tick() - 1)].seats[0];
}

}  // namespace turncoat
