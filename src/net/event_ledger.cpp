#include "net/event_ledger.hpp"

#include <algorithm>

namespace turncoat::net {
namespace {

// A correction moves an event by no more than the ticks that were guessed, and the flight of a shot or two.
constexpr int ticks_remembered = 16;

// A correction can renumber whatever was spawned during the guess, so its place also identifies an event.
bool is_same(const Event& one, const Event& other) {
    constexpr float near = 48;
    if (one.kind != other.kind || one.hull != other.hull) return false;
    return (one.subject != Id::none && one.subject == other.subject) ||
           length_squared(one.position - other.position) < near * near;
}

}  // namespace

void EventLedger::go_back_to(std::int64_t tick) {
    std::erase_if(undone_, [](const Entry& entry) { return entry.recurred; });
    cursor_ = undone_.size();
    const auto first = std::ranges::upper_bound(shown_, tick, {}, &Entry::tick);
    undone_.insert(undone_.end(), first, shown_.end());
    shown_.erase(first, shown_.end());
}

std::span<const Event> EventLedger::take_news() {
    taken_.swap(news_);
    news_.clear();
    return taken_;
}

bool EventLedger::recurs(const Event& event) {
    for (std::size_t step = 0; step < undone_.size(); ++step) {
        const std::size_t place = (cursor_ + step) % undone_.size();
        Entry& entry = undone_[place];
        if (entry.recurred || !is_same(entry.event, event)) continue;
        entry.recurred = true;
        cursor_ = place + 1;
        return true;
    }
    return false;
}

void EventLedger::enter(std::int64_t tick, std::span<const Event> events) {
    const std::int64_t oldest = tick - ticks_remembered;
    shown_.erase(shown_.begin(), std::ranges::lower_bound(shown_, oldest, {}, &Entry::tick));
    const auto spent = [oldest](const Entry& entry) { return entry.recurred || entry.tick < oldest; };
    const auto passed = std::span(undone_).first(std::min(cursor_, undone_.size()));
    cursor_ = passed.size() - static_cast<std::size_t>(std::ranges::count_if(passed, spent));
    std::erase_if(undone_, spent);
    for (const Event& event : events) {
        if (!recurs(event)) news_.push_back(event);
        shown_.push_back({tick, event});
    }
}

}  // namespace turncoat::net
