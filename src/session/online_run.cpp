#include "session/online_run.hpp"

namespace turncoat {
namespace {

Recording online_recording(const Content& content, const net::Proposal& proposal, PlayerIndex seat,
                           const std::string& pilot, bool assisted) {
    Recording recording(content.gameplay, proposal.options, pilot);
    recording.set_online_seat(seat);
    if (assisted) recording.assist();
    return recording;
}

}  // namespace

OnlineRun::OnlineRun(const ContentAndSaves& context, const net::Proposal& proposal, net::InputExchange& exchange,
                     const std::string& pilot, bool assisted)
    : exchange_(&exchange),
      last_tick_(std::min(proposal.last_tick, longest_replay)),
      session_(context, online_recording(context.content, proposal, exchange.seat(), pilot, assisted), *this),
      rollback_(session_.world()),
      smoother_(partner_of(exchange.seat())) {}

std::optional<Input> OnlineRun::next(const World& confirmed) {
    if (confirmed.tick() >= std::min(exchange_->log().confirmed(), world().tick())) return std::nullopt;
    return exchange_->log().guess(confirmed.tick());
}

void OnlineRun::update() {
    if (catching_up()) {
        catch_up();
        return;
    }
    const std::optional<Vec2> before = smoother_.place_in(world());
    if (rollback_.correct(session_.world(), exchange_->log())) {
        ++tally_.rollbacks;
        smoother_.corrected(before, world());
    }
    confirm();
}

void OnlineRun::confirm() {
    while (!session_.finished() && session_.step()) note_checksum();
    exchange_->set_tick(world().tick());
}

void OnlineRun::note_checksum() const {
    const World& confirmed = session_.world();
    if (confirmed.tick() % ticks_per_check == 0 || over())
        exchange_->add_checksum({confirmed.tick(), confirmed.hash()});
}

// A slice at a time, so that the window and the link stay alive.
void OnlineRun::catch_up() {
    constexpr std::int64_t objects_to_move = 600'000;
    const auto objects = static_cast<std::int64_t>(session_.world().objects.size());
    const std::int64_t slice = 1 + objects_to_move / (objects + 1000);
    const net::InputLog& log = exchange_->log();
    const std::int64_t end = std::min(log.confirmed(), session_.world().tick() + slice);
    while (session_.world().tick() < end && !over()) {
        session_.catch_up(log.guess(session_.world().tick()));
        note_checksum();
    }
    rollback_.jump_to(session_.world());
    exchange_->set_tick(world().tick());
}

// A partner who has stopped is still caught up with, so that both stand at the same page of the story.
bool OnlineRun::tick_is_due() {
    const net::Activity own = exchange_->activity();
    const net::RunState& partner = exchange_->partner();
    if (world().result != Result::running || world().tick() >= last_tick_ || catching_up()) return false;
    if (own == net::Activity::alone) return true;
    const bool partner_flies = partner.activity == net::Activity::flying;
    if (own >= net::Activity::gone || (!partner_flies && world().tick() >= partner.tick)) return false;
    const bool has_room = world().tick() - session_.world().tick() < net::Rollback::window;
    if (!has_room && partner_flies) ++tally_.waits;
    return has_room;
}

void OnlineRun::advance(PlayerInput hands, int delay) {
    const std::vector<PlayerInput>& given = exchange_->log().seats[exchange_->seat()];
    const std::int64_t wanted = world().tick() + 1 + (exchange_->activity() == net::Activity::alone ? 0 : delay);
    // A delay shrinks only while the hands are still, so that no tap is lost to it.
    if (std::ssize(given) >= wanted && given.back() != hands &&
        std::ssize(given) <= world().tick() + net::longest_delay)
        exchange_->add(hands);
    while (std::ssize(given) < wanted) exchange_->add(hands);
    rollback_.step(exchange_->log());
    ++tally_.ticks;
    confirm();
}

const World& OnlineRun::foreseen() {
    const net::InputLog& log = exchange_->log();
    if (log.length(exchange_->seat()) <= world().tick()) return world();
    foreseen_ = world();
    World& ahead = *foreseen_;
    for (std::int64_t tick = ahead.tick(); tick < log.length(exchange_->seat()); ++tick) ahead.step(log.guess(tick));
    return ahead;
}

Vec2 OnlineRun::steering_under_way() const {
    const net::InputLog& log = exchange_->log();
    Vec2 sum;
    for (std::int64_t tick = world().tick(); tick < log.length(exchange_->seat()); ++tick)
        sum += log.guess(tick).seats[exchange_->seat()].stick();
    return sum;
}

bool OnlineRun::answer_is_coming() const {
    const net::InputLog& log = exchange_->log();
    const auto chooses = [](PlayerInput hands) { return hands.holds(Button::choose); };
    return std::ranges::any_of(log.seats, [&](const std::vector<PlayerInput>& inputs) {
        const auto played = std::min(static_cast<std::size_t>(world().tick()), inputs.size());
        return std::ranges::any_of(std::span(inputs).subspan(played), chooses);
    });
}

std::span<const Event> OnlineRun::present() {
    smoother_.update(world());
    return rollback_.ledger().take_news();
}

}  // namespace turncoat
