#include "app/loop.hpp"

#include <algorithm>

#include "game/input.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

constexpr int full_speed = 100;
constexpr std::int64_t one_tick = std::chrono::nanoseconds(1s).count() * full_speed;

}  // namespace

void Loop::frame(Client& client) {
    const std::chrono::nanoseconds now = clock_.now();
    const std::int64_t elapsed = std::min<std::chrono::nanoseconds>(now - frame_start_, 1s).count() * ticks_per_second;
    frame_start_ = now;
    unspent_ += std::min(elapsed, most_ticks_per_frame * one_tick / full_speed) * client.speed();

    for (; unspent_ >= one_tick; unspent_ -= one_tick) client.tick();
    client.draw(static_cast<float>(static_cast<double>(unspent_) / one_tick));
}

void Loop::pace(int refresh_rate) {
    const std::chrono::nanoseconds period =
        std::chrono::nanoseconds(1s) / (refresh_rate > 0 ? refresh_rate : ticks_per_second);
    const std::chrono::nanoseconds now = clock_.now();

    // A frame that took most of a period has waited for vsync. Sleeping too would sooner or later miss a refresh.
    if (now - frame_start_ > period * 7 / 8) {
        frame_due_ = now;
        return;
    }
    // Counted from when the frame was due, so that oversleeping does not add up, but never from long ago.
    frame_due_ = std::max(frame_due_, frame_start_ - period / 2) + period;
    clock_.sleep(frame_due_ - now);
}

}  // namespace turncoat
