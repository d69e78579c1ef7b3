#include "platform/window/window_placement.hpp"

#include <algorithm>
#include <cstdint>

namespace turncoat {
namespace {

constexpr Area usual_window{0, 0, 1280, 720};

std::int64_t points_in(const Area& area) {
    return area.empty() ? 0 : std::int64_t{area.width()} * area.height();
}

/// Two thirds of a large monitor, so that it is not lost on a 4K desktop that scales nothing.
Area size_to_suit(const Area& monitor) {
    const int units = std::min(monitor.width() / 16, monitor.height() / 9) * 2 / 3;
    return 16 * units > usual_window.width() ? Area{0, 0, 16 * units, 9 * units} : usual_window;
}

Area centred(const Area& size, const Area& monitor) {
    const int width = std::max(std::min(size.width(), monitor.width()), least_window.width());
    const int height = std::max(std::min(size.height(), monitor.height()), least_window.height());
    const int left = monitor.left + std::max(monitor.width() - width, 0) / 2;
    const int top = monitor.top + std::max(monitor.height() - height, 0) / 2;
    return {left, top, left + width, top + height};
}

}  // namespace

Area place_window(const Area& remembered, std::span<const Area> monitors) {
    if (monitors.empty()) return usual_window;
    if (remembered.empty()) return centred(size_to_suit(monitors.front()), monitors.front());

    const auto shown_on = [&](const Area& monitor) { return points_in(remembered.within(monitor)); };
    std::int64_t shown = 0;
    for (const Area& monitor : monitors) shown += shown_on(monitor);
    const bool large_enough =
        remembered.width() >= least_window.width() && remembered.height() >= least_window.height();
    if (large_enough && shown >= points_in(remembered)) return remembered;
    return centred(remembered, *std::ranges::max_element(monitors, {}, shown_on));
}

}  // namespace turncoat
