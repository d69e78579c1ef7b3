// A clock that moves only when it is slept on.
#pragma once

#include "platform/clock.hpp"

namespace turncoat {

class FakeClock final : public Clock {
public:
    std::chrono::nanoseconds now() override { return time; }
    void sleep(std::chrono::nanoseconds duration) override {
        if (duration.count() > 0) time += duration + oversleep;
    }

    std::chrono::nanoseconds time{};
    std::chrono::nanoseconds oversleep{};
};

}  // namespace turncoat
