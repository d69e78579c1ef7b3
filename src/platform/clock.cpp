#include "platform/clock.hpp"

#include <thread>

namespace turncoat {

std::chrono::nanoseconds SystemClock::now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void SystemClock::sleep(std::chrono::nanoseconds duration) {
    std::this_thread::sleep_for(duration);
}

}  // namespace turncoat
