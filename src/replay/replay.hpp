// A recorded run. It carries the gameplay that it was played with, so it outlives any change to the game's content.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "content/gameplay/gameplay.hpp"
#include "game/input_source.hpp"
#include "game/world.hpp"

namespace turncoat {

/// Raised by a change to the code that alters how a run goes. Earlier replays then keep the earlier behaviour.
inline constexpr int rules_version = 1;

/// Of the file and the journal. docs/compatibility.md says what each version holds.
inline constexpr int replay_format = 2;

/// A day of play. A run that lasts this long ends there.
inline constexpr std::int64_t longest_replay = std::int64_t{24} * 60 * 60 * ticks_per_second;

/// A replay keeps a check after each this many ticks, and after its last.
inline constexpr std::int64_t ticks_per_check = ticks_per_second;

/// How a run stood when its recording ended. In a replay it is only a claim, until `verify` has borne it out.
struct RunSummary {
    std::int64_t ticks = 0;
    Result result = Result::running;
    int stage = 1;
    std::int64_t score = 0;
    /// The best score that a continue wiped. Format 1 leaves it at 0, which claims nothing.
    std::int64_t forfeited = 0;

    /// The run's score, as the records count it.
    std::int64_t best() const { return std::max(score, forfeited); }

    static RunSummary of(const World& world);
    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

/// All that a list of replays needs.
struct ReplayHeader {
    int format = replay_format;  ///< That it was read in.
    int rules = rules_version;
    RunOptions options;
    std::string pilot;      ///< The autopilot that flew any of it.
    std::string date;       ///< Local time, as YYYY-MM-DD HH:MM:SS.
    bool assisted = false;  ///< It was slowed or rewound, or taken over from a replay.
    std::uint64_t gameplay_fingerprint = 0;
    RunSummary claimed;
    std::string name{};                        ///< As it was typed, since a file's name cannot hold every letter.
    std::optional<PlayerIndex> online_seat{};  ///< The one that was flown on this machine, if the other was not.
};

struct Replay {
    ReplayHeader header;
    LoadedGameplay gameplay;
    std::vector<Input> inputs;  ///< One for each tick.
    std::vector<std::uint64_t> checks;

    World start() const { return {gameplay.definitions, header.options}; }
};

/// Gives a replay's inputs, which must outlive it, and then no more.
class ReplayInput final : public InputSource {
public:
    explicit ReplayInput(const Replay& replay) : inputs_(replay.inputs) {}

    std::optional<Input> next(const World& world) override {
        if (world.tick() >= std::ssize(inputs_)) return std::nullopt;
        return inputs_[static_cast<std::size_t>(world.tick())];
    }

private:
    std::span<const Input> inputs_;
};

/// Covers the inputs since the last check as well as the World, since an input can be altered without leaving a trace.
/// `inputs` are all of the run's, up to the World's tick at least.
std::uint64_t checksum_of(const World& world, std::span<const Input> inputs);

}  // namespace turncoat
