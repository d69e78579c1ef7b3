// Remembers which events have been shown, so that a tick which is played again sounds and bursts only what is new.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/event.hpp"

namespace turncoat::net {

class EventLedger {
public:
    /// The ticks after this one are about to be played again.
    void go_back_to(std::int64_t tick);

    /// The events of the step that has brought the World to that tick.
    void enter(std::int64_t tick, std::span<const Event> events);

    /// Those that have not been shown. They last until the next call.
    std::span<const Event> take_news();

private:
    struct Entry {
        std::int64_t tick = 0;
        Event event;
        bool recurred = false;
    };

    bool recurs(const Event& event);

    std::vector<Entry> shown_;
    std::vector<Entry> undone_;  ///< Shown, in ticks that were then taken back. They may yet happen, a little later.
    std::size_t cursor_ = 0;     ///< Events mostly recur in order, so a search starts after the last match.
    std::vector<Event> news_;
    std::vector<Event> taken_;
};

}  // namespace turncoat::net
