#include "net/match.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace turncoat::net {
namespace {

bool is_runnable(const Definitions& definitions, const RunOptions& options) {
    try {
        const Run checked(definitions, options);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

int input_delay(Time ping) {
    constexpr Time two_ticks{2000 / ticks_per_second};
    return static_cast<int>(std::min<Time::rep>(ping / two_ticks, longest_delay));
}

Match::Match(std::unique_ptr<Link> link, const std::string& code, const LoadedGameplay& gameplay, Member own,
             const Proposal& proposal, bool listed)
    : seat_(0), definitions_(gameplay.definitions), own_(std::move(own)) {
    own_.name = plain_name(own_.name);
    connection_ = host_connection(std::move(link), code, GameIdentity::of(gameplay),
                                  listed ? std::optional(own_.name) : std::nullopt);
    propose(proposal);
}

Match::Match(std::unique_ptr<Link> link, const std::string& code, const LoadedGameplay& gameplay, Member own)
    : seat_(1),
      definitions_(gameplay.definitions),
      connection_(guest_connection(std::move(link), code, GameIdentity::of(gameplay))),
      own_(std::move(own)) {
    own_.name = plain_name(own_.name);
}

// If every copy is lost, the partner sees a dropped link.
Match::~Match() {
    leaving_ = true;
    if (exchange_) exchange_->set_activity(Activity::gone);
    try {
        for (int copy = 0; copy < 3; ++copy) send();
    } catch (const std::exception&) {
        return;
    }
}

void Match::receive() {
    const std::optional<std::string> bytes = connection_->receive();
    if (std::optional<Message> message = bytes ? read_message(*bytes) : std::nullopt) hear(std::move(*message));
    if (hosting() && has_partner() && is_ready(own_) && is_ready(partner_)) launch();
}

void Match::hear(Message message) {
    partner_left_ = message.leaving;
    partner_ = std::move(message.member);
    if (exchange_) exchange_->read(message.run);
    partner_run_ = std::move(message.run);
    if (!hosting() && message.proposal && is_runnable(*definitions_, message.proposal->options))
        proposal_ = std::move(message.proposal);
}

// A flagship that the mode does not have gives way to its first.
void Match::launch() {
    if (!proposal_) return;
    const std::vector<const HullKind*>& offered = Run(*definitions_, proposal_->options).mode->flagships;
    const auto flagship_of = [&](const Member& member) {
        return std::ranges::count(offered, member.ship, &HullKind::name) > 0 ? member.ship : offered.front()->name;
    };
    proposal_->options.ship = flagship_of(own_);
    proposal_->options.second_ship = flagship_of(partner_);
    proposal_->launched = true;
}

void Match::send() {
    connection_->send(write_message({.leaving = leaving_,
                                     .member = own_,
                                     .proposal = hosting() ? proposal_ : std::nullopt,
                                     .run = exchange_ ? std::optional(exchange_->write()) : std::nullopt}));
}

bool Match::has_partner() const {
    return !partner_left_ && connection_->silence().value_or(Time::max()) < silence_of_a_drop;
}

Fault Match::fault() const {
    if (in_run_) return fault_in_run();
    if (!connection_->silence() && connection_->link().reach() == Reach::no_server) return Fault::no_server;
    if (hosting()) return Fault::none;
    if (connection_->fault() != Fault::none) return connection_->fault();
    if (partner_left_) return Fault::left;
    if (connection_->silence() && !has_partner()) return Fault::no_answer;
    return proposal_ && proposal_->launched && partner_run_ && partner_run_->activity == Activity::alone
               ? Fault::flew_on
               : Fault::none;
}

Fault Match::fault_in_run() const {
    if (!exchange_ || exchange_->activity() == Activity::alone) return Fault::none;
    const Activity theirs = exchange_->partner().activity;
    if (exchange_->activity() == Activity::desynced) return Fault::desync;
    if (theirs == Activity::alone) return Fault::flew_on;
    if (theirs == Activity::gone || partner_left_ || (!hosting() && connection_->fault() == Fault::left))
        return Fault::left;
    return has_partner() ? Fault::none : Fault::silent;
}

void Match::propose(const Proposal& proposal) {
    if (!hosting()) return;
    // Never 0, which stands for not being ready.
    const auto revision = static_cast<std::uint16_t>((proposal_ ? proposal_->revision : 0) % 65535 + 1);
    Proposal next = proposal;
    next.options.players = seat_count;
    next.options.ship.clear();
    next.options.second_ship.clear();
    next.options.locked.clear();
    next.revision = revision;
    next.launched = false;
    proposal_ = std::move(next);
}

void Match::signal(std::size_t which) {
    own_.signal = which;
    own_.signals_sent = static_cast<std::uint8_t>(own_.signals_sent % 255 + 1);
}

void Match::set_ready(bool ready) {
    own_.ready_for = ready && proposal_ ? proposal_->revision : std::uint16_t{0};
}

bool Match::is_ready(const Member& member) const {
    return proposal_ && !proposal_->launched && member.ready_for == proposal_->revision;
}

bool Match::launching() const {
    if (in_run_ || !proposal_ || !proposal_->launched || proposal_->revision == revision_flown_) return false;
    return hosting() ||
           (partner_run_ && partner_run_->revision == proposal_->revision && partner_run_->activity < Activity::gone);
}

InputExchange& Match::begin_run() {
    in_run_ = true;
    revision_flown_ = proposal_ ? proposal_->revision : std::uint16_t{0};
    InputExchange& exchange = exchange_.emplace(seat_, revision_flown_);
    exchange.read(partner_run_);
    return exchange;
}

void Match::end_run() {
    if (!std::exchange(in_run_, false)) return;
    if (exchange_) exchange_->set_activity(Activity::gone);
    if (!proposal_) return;
    Proposal next = *proposal_;
    ++next.options.seed;
    propose(next);
}

}  // namespace turncoat::net
