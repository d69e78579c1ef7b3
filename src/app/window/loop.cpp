#include "app/window/loop.hpp"

#include <algorithm>

#include "game/input.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

constexpr int full_speed = 100;
constexpr std::int64_t one_tick = std::chrono::nanoseconds(1s).count() * full_speed;

/// Screens' rates are reported in whole hertz. A loop that is paced below the true one repeats a frame now and then.
int frames_a_second(int reported, bool vsync) {
    // Windows says 1 for "whatever the hardware does".
    const int rate = reported > 1 ? reported : ticks_per_second;
    const auto is_usual = [](int hertz) { return hertz % 5 == 0 || hertz % 12 == 0; };
    // Windows also rounds down: 59.94 to 59, and 143.86 to 143.
    const bool rounded_down = !is_usual(rate) && is_usual(rate + 1);
    // With vsync it does no harm to aim too high, as the screen holds the loop back.
    return rounded_down || vsync ? rate + 1 : rate;
}

}  // namespace

void Loop::frame(Client& client) {
    const std::chrono::nanoseconds now = clock_.now();
    const std::int64_t elapsed = std::min<std::chrono::nanoseconds>(now - frame_start_, 1s).count() * ticks_per_second;
    frame_start_ = now;
    const std::int64_t passed = std::min(elapsed, most_ticks_per_frame * one_tick / full_speed) * client.speed();
    unspent_ += passed;

    const bool answers = unspent_ >= 0 && client.input_waiting();
    for (bool early = answers; early || unspent_ >= one_tick; early = false) {
        client.tick();
        unspent_ -= one_tick;
        tick_start_ = answers ? std::min<std::int64_t>(unspent_ - passed, 0) : 0;
    }
    const auto progress = static_cast<double>(unspent_ - tick_start_) / static_cast<double>(one_tick - tick_start_);
    const double steady = static_cast<double>(unspent_) / one_tick;
    client.draw({static_cast<float>(progress), static_cast<float>(progress - steady)});
}

void Loop::pace(int refresh_rate, bool vsync) {
    const std::chrono::nanoseconds period = std::chrono::nanoseconds(1s) / frames_a_second(refresh_rate, vsync);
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
