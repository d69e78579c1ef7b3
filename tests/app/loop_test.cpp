#include "app/window/loop.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <utility>

#include "support/fake_clock.hpp"

using namespace turncoat;
using namespace std::chrono_literals;
using std::chrono::nanoseconds;

namespace {

/// Stands for a ship that moves one unit a tick.
struct Mover final : Loop::Client {
    void tick() override {
        ++ticks;
        if (std::exchange(key_waiting, false)) answered_in = ticks;
    }
    void draw(Loop::Moment moment) override {
        steered_at = ticks + static_cast<double>(moment.progress);
        drawn_at = steered_at - static_cast<double>(moment.lead);
        ++frames;
    }

    bool input_waiting() override { return key_waiting; }
    int speed() const override { return percent; }

    int percent = 100;
    int ticks = 0;
    int frames = 0;
    double drawn_at = 0;
    double steered_at = 0;  ///< Where a ship would be that the player flew.
    bool key_waiting = false;
    int answered_in = 0;
};

struct Bench {
    FakeClock clock;
    Loop loop{clock};
    Mover mover;
};

nanoseconds refresh_time(int frame, double hertz) {
    return nanoseconds(std::llround(frame * 1e9 / hertz));
}

double worst_jitter_in_ten_minutes(Bench& bench, double hertz) {
    const double even_step = 0.6 * bench.mover.percent / hertz;
    double worst = 0;
    for (int frame = 1; refresh_time(frame, hertz) <= 10min; ++frame) {
        const double before = bench.mover.drawn_at;
        bench.clock.time = refresh_time(frame, hertz);
        bench.loop.frame(bench.mover);
        worst = std::max(worst, std::abs(bench.mover.drawn_at - before - even_step));
    }
    return worst;
}

}  // namespace

TEST_CASE("ten minutes are 36,000 ticks at any refresh rate, and drawn movement is even") {
    for (const double hertz : {30.0, 59.94, 60.0, 120.0, 144.0}) {
        CAPTURE(hertz);
        Bench bench;
        CHECK(worst_jitter_in_ten_minutes(bench, hertz) < 1e-5);
        CHECK(bench.mover.ticks == 36'000);
    }
}

TEST_CASE("at a lower speed ten minutes are exactly that share of the ticks, and drawn movement is still even") {
    for (const auto& [percent, hertz] : {std::pair(50, 60.0), {70, 59.94}, {83, 144.0}, {90, 30.0}}) {
        CAPTURE(percent);
        Bench bench;
        bench.mover.percent = percent;
        CHECK(worst_jitter_in_ten_minutes(bench, hertz) < 1e-5);
        CHECK(bench.mover.ticks == 360 * percent);
    }
}

TEST_CASE("the frame after a key shows part of the tick that read it, while all else moves as evenly as before") {
    for (const double hertz : {30.0, 59.94, 60.0, 120.0, 144.0}) {
        CAPTURE(hertz);
        Bench bench;
        Mover& mover = bench.mover;
        double least_shown = 1;
        double worst_jitter = 0;
        bool went_back = false;
        for (int frame = 1; refresh_time(frame, hertz) <= 100s; ++frame) {
            const Mover before = mover;
            const bool pressed = mover.key_waiting = frame % 7 == 3;
            bench.clock.time = refresh_time(frame, hertz);
            bench.loop.frame(mover);
            if (pressed)
                least_shown = std::min(least_shown, mover.key_waiting ? 0 : mover.steered_at - mover.answered_in);
            worst_jitter = std::max(worst_jitter, std::abs(mover.drawn_at - before.drawn_at - 60 / hertz));
            went_back = went_back || mover.steered_at <= before.steered_at || mover.steered_at > mover.ticks + 1;
        }
        CHECK(least_shown > std::min(0.49, 29 / hertz));
        CHECK(worst_jitter < 1e-5);
        CHECK_FALSE(went_back);
        CHECK(mover.drawn_at == doctest::Approx(6000));
    }
}

TEST_CASE_FIXTURE(Bench, "a key in every frame gains no more than one tick") {
    for (int frame = 1; frame <= 1440; ++frame) {
        mover.key_waiting = true;
        clock.time = refresh_time(frame, 144);
        loop.frame(mover);
    }
    CHECK(mover.ticks == 601);
}

TEST_CASE_FIXTURE(Bench, "a change of speed makes nothing jump") {
    clock.time += 25ms;
    loop.frame(mover);
    mover.percent = 50;
    loop.frame(mover);
    CHECK(mover.drawn_at == doctest::Approx(1.5));
    clock.time += 25ms;
    loop.frame(mover);
    CHECK(mover.drawn_at == doctest::Approx(2.25));
}

TEST_CASE_FIXTURE(Bench, "after a stall the game catches up a little, and then runs at its usual speed") {
    clock.time += 8h;
    loop.frame(mover);
    CHECK(mover.ticks == Loop::most_ticks_per_frame);

    clock.time += 17ms;
    loop.frame(mover);
    CHECK(mover.ticks == Loop::most_ticks_per_frame + 1);
}

TEST_CASE("with no vsync the loop keeps the screen's rate by sleeping, even if sleeps run long") {
    for (const int reported : {0, 30, 60, 144}) {
        CAPTURE(reported);
        Bench bench;
        bench.clock.oversleep = 700us;
        while (bench.clock.time < 10s) {
            bench.loop.frame(bench.mover);
            bench.clock.time += 2ms;
            bench.loop.pace(reported);
        }
        CHECK(std::abs(bench.mover.frames - 10 * (reported == 0 ? 60 : reported)) <= 1);
        CHECK(std::abs(bench.mover.ticks - 600) <= 2);
    }
}

TEST_CASE("with vsync the loop does not sleep, so it never misses a refresh") {
    for (const double hertz : {59.94, 60.0, 60.05}) {
        CAPTURE(hertz);
        Bench bench;
        nanoseconds slept{};
        for (int frame = 1; frame <= 1000; ++frame) {
            bench.loop.frame(bench.mover);
            bench.clock.time = refresh_time(frame, hertz);
            bench.loop.pace(60);
            slept += bench.clock.time - refresh_time(frame, hertz);
        }
        CHECK(slept.count() == 0);
    }
}

TEST_CASE("a rate that the system rounds down does not hold the loop below the screen's") {
    for (const auto& [reported, meant] : {std::pair(59, 60), {119, 120}, {143, 144}, {74, 75}, {239, 240}, {1, 60}}) {
        CAPTURE(reported);
        Bench bench;
        while (bench.clock.time < 10s) {
            bench.loop.frame(bench.mover);
            bench.clock.time += 2ms;
            bench.loop.pace(reported);
        }
        CHECK(std::abs(bench.mover.frames - 10 * meant) <= 1);
    }
}

TEST_CASE("a driver that waits for vsync only once its queue is full gets a frame for every refresh") {
    constexpr int queue_length = 2;
    for (const auto& [reported, hertz] : {std::pair(59, 59.94), {119, 119.88}, {60, 60.3}, {72, 72.8}, {60, 59.94}}) {
        CAPTURE(hertz);
        Bench bench;
        int late = 0;
        for (int frame = 1; frame <= 5000; ++frame) {
            bench.loop.frame(bench.mover);
            bench.clock.time = std::max(bench.clock.time + 2ms, refresh_time(frame - queue_length, hertz));
            if (bench.clock.time > refresh_time(frame, hertz)) ++late;
            bench.loop.pace(reported, true);
        }
        CHECK(late == 0);
    }
}

TEST_CASE_FIXTURE(Bench, "a frame by itself never waits") {
    loop.frame(mover);
    loop.frame(mover);
    CHECK(clock.time.count() == 0);
    CHECK(mover.frames == 2);
}
