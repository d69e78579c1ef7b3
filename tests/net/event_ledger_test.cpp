#include "net/event_ledger.hpp"

#include <doctest/doctest.h>

namespace turncoat::net {
namespace {

struct Ledger {
    std::size_t news_from(std::int64_t tick, const std::vector<Event>& events) {
        ledger.enter(tick, events);
        return ledger.take_news().size();
    }

    EventLedger ledger;
    const Event kill{.kind = EventKind::kill, .position = {100, 100}, .subject = Id{7}};
    const Event other_kill{.kind = EventKind::kill, .position = {300, 100}, .subject = Id{8}};
};

TEST_CASE_FIXTURE(Ledger, "a tick that is played again shows only what it did not have before") {
    CHECK(news_from(5, {kill}) == 1);
    for (int again = 0; again < 3; ++again) {
        ledger.go_back_to(2);
        CHECK(news_from(5, {other_kill, kill}) == (again == 0 ? 1 : 0));
    }
}

TEST_CASE_FIXTURE(Ledger, "an event that a correction moves earlier or later is not shown again") {
    news_from(5, {kill, other_kill});
    ledger.go_back_to(2);
    CHECK(news_from(3, {kill}) == 0);
    CHECK(news_from(5, {}) == 0);
    CHECK(news_from(9, {other_kill}) == 0);
    CHECK(news_from(10, {other_kill}) == 1);
}

TEST_CASE_FIXTURE(Ledger, "an event that never came does not silence a like one long after") {
    news_from(5, {kill});
    ledger.go_back_to(2);
    CHECK(news_from(40, {kill}) == 1);
}

}  // namespace
}  // namespace turncoat::net
