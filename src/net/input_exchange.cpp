#include "net/input_exchange.hpp"

#include <cmath>

namespace turncoat::net {

InputExchange::InputExchange(PlayerIndex seat, std::uint16_t revision) : seat_(seat), revision_(revision) {}

void InputExchange::add(PlayerInput input) {
    has_flown_ = true;
    log_.seats[seat_].push_back(input);
    fill_empty_seat();
}

void InputExchange::fill_empty_seat() {
    if (activity_ != Activity::alone) return;
    std::vector<PlayerInput>& theirs = log_.seats[partner_of(seat_)];
    theirs.resize(std::max(theirs.size(), log_.seats[seat_].size()), PlayerInput::of_empty_seat());
}

void InputExchange::set_activity(Activity activity) {
    if (activity_ < Activity::gone) activity_ = activity;
    fill_empty_seat();
}

void InputExchange::add_checksum(Checksum checksum) {
    checksums_.push_back(checksum);
    compare();
}

// A checksum of a tick that this side has passed without one means that only the partner's run ended there.
void InputExchange::compare() {
    if (activity_ >= Activity::gone || partner_.activity == Activity::alone) return;
    const auto own = std::ranges::lower_bound(checksums_, partner_.checksum.tick, {}, &Checksum::tick);
    if (partner_.activity == Activity::desynced || (own != checksums_.end() && *own != partner_.checksum))
        activity_ = Activity::desynced;
}

void InputExchange::read(const std::optional<RunState>& state) {
    if (activity_ == Activity::alone) return;
    if (!state || state->revision != revision_) {
        partner_ = {};
        return;
    }
    partner_ = *state;
    take_inputs(partner_of(seat_), state->inputs[partner_of(seat_)]);
    // Nobody else speaks for this seat, but a guest whose game was killed needs to be told what it had sent.
    if (seat_ != 0 && !has_flown_) take_inputs(seat_, state->inputs[seat_]);
    compare();

    // Each sees the other late by the same delay, which the difference cancels.
    constexpr float smoothing = 1.0f / 16;
    const auto lead = static_cast<float>((tick_ - state->tick) - (state->tick - state->tick_heard)) / 2;
    lead_ = mix(lead_, std::clamp(lead, -8.0f, 8.0f), smoothing);
}

void InputExchange::take_inputs(PlayerIndex seat, const InputRuns& runs) {
    if (runs.first > log_.length(seat)) return;
    std::int64_t end = runs.first;
    for (const InputRuns::Entry& entry : runs.entries) {
        end = std::min(end + entry.ticks, longest_replay);
        if (end > log_.length(seat)) log_.seats[seat].resize(static_cast<std::size_t>(end), entry.input);
    }
}

InputRuns InputExchange::unacknowledged(PlayerIndex seat) const {
    InputRuns runs{.first = std::min(partner_.held[seat], log_.length(seat))};
    for (const PlayerInput& input : std::span(log_.seats[seat]).subspan(static_cast<std::size_t>(runs.first))) {
        if (runs.entries.empty() || runs.entries.back().input != input || runs.entries.back().ticks == 255) {
            if (runs.entries.size() == InputRuns::most) break;
            runs.entries.push_back({0, input});
        }
        ++runs.entries.back().ticks;
    }
    return runs;
}

RunState InputExchange::write() const {
    RunState state{.revision = revision_,
                   .activity = activity_,
                   .tick = tick_,
                   .tick_heard = partner_.tick,
                   .held = {log_.length(0), log_.length(1)},
                   .checksum = checksums_.back()};
    if (activity_ == Activity::alone) return state;
    state.inputs[seat_] = unacknowledged(seat_);
    if (seat_ == 0) state.inputs[1] = unacknowledged(1);
    return state;
}

bool InputExchange::is_behind(std::int64_t tick) const {
    if (has_flown_ || activity_ >= Activity::gone) return false;
    return log_.length(seat_) < partner_.held[seat_] || tick < std::ranges::min(partner_.held);
}

int InputExchange::speed() const {
    const bool together = activity_ == Activity::flying && partner_.activity == Activity::flying;
    if (!together || std::abs(lead_) < 0.6f) return 100;
    return 100 - static_cast<int>(std::clamp(std::lround(1.5f * lead_), -4L, 4L));
}

}  // namespace turncoat::net
