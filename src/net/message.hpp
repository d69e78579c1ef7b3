// What each side tells the other in every tick. It is the whole of that side's state, so none need ever be sent again.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/input.hpp"
#include "game/stage/run.hpp"
#include "replay/replay.hpp"

namespace turncoat::net {

/// Their keys under [quick-signals] in the strings file.
inline constexpr std::array quick_signals{"hello", "wait",       "go",    "harder", "easier",
                                          "again", "well-flown", "sorry", "bye"};

/// One player, as the lobby shows them.
struct Member {
    std::string name{};
    std::string ship{};
    bool piloted = false;
    std::uint16_t ready_for = 0;  ///< The Proposal's revision, so a change to it takes back the agreement.
    std::size_t signal = 0;
    std::uint8_t signals_sent = 0;
};

/// The run that the host offers. It names the guest's own content, and brings none.
struct Proposal {
    RunOptions options;
    std::int64_t last_tick = longest_replay;
    bool story = false;
    std::uint16_t revision = 0;
    bool launched = false;
};

/// What a player is doing about the run. From `gone` on, they will send no more inputs.
enum class Activity : std::uint8_t { loading, flying, paused, reading, gone, alone, desynced };

/// One seat's inputs from some tick on, run-length coded.
struct InputRuns {
    static constexpr std::size_t most = 80;

    struct Entry {
        std::uint8_t ticks = 0;
        PlayerInput input;
    };

    std::int64_t first = 0;
    std::vector<Entry> entries;
};

struct Checksum {
    std::int64_t tick = 0;
    std::uint64_t hash = 0;

    friend bool operator==(const Checksum&, const Checksum&) = default;
};

struct RunState {
    std::uint16_t revision = 0;  ///< Of the Proposal that it was launched from.
    Activity activity = Activity::loading;
    std::int64_t tick = 0;
    std::int64_t tick_heard = 0;                  ///< The receiver's, as the sender last heard it.
    std::array<std::int64_t, seat_count> held{};  ///< How many of each seat's inputs the sender has.
    std::array<InputRuns, seat_count> inputs{};   ///< Those that the receiver lacks.
    Checksum checksum;                            ///< The latest of the confirmed World.
};

struct Message {
    bool leaving = false;
    Member member;
    std::optional<Proposal> proposal;
    std::optional<RunState> run;
};

/// Whether a message can hold the options' names.
bool can_be_proposed(const RunOptions& options);

std::string write_message(const Message& message);

/// Nothing if it is malformed, or past a limit.
std::optional<Message> read_message(std::string_view bytes);

}  // namespace turncoat::net
