// Real time, behind an interface so that tests can make it pass as they please.
#pragma once

#include <chrono>

namespace turncoat {

class Clock {
public:
    virtual ~Clock() = default;

    /// Since some fixed moment. It never runs backwards.
    virtual std::chrono::nanoseconds now() = 0;
    /// May oversleep, or wake up to a millisecond early. A duration of zero or less returns at once.
    virtual void sleep(std::chrono::nanoseconds duration) = 0;
};

class SystemClock final : public Clock {
public:
    std::chrono::nanoseconds now() override;
    void sleep(std::chrono::nanoseconds duration) override;
};

}  // namespace turncoat
