#include "platform/clock.hpp"

#include <thread>
#include "platform/sdl.hpp"

namespace turncoat {

std::chrono::nanoseconds SystemClock::now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void SystemClock::sleep(std::chrono::nanoseconds duration) {
#ifdef _WIN32
    // MinGW's sleep_for waits on a clock that moves in steps of 15.6 ms. SDL has Windows wake it every millisecond.
    const auto whole = std::chrono::duration_cast<std::chrono::milliseconds>(duration).count();
    if (whole > 0) SDL_Delay(static_cast<Uint32>(whole));
#else
    std::this_thread::sleep_for(duration);
#endif
}

}  // namespace turncoat
