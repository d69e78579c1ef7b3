// A run that can be moved through in either direction: its inputs, and snapshots to start from.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "replay/snapshots.hpp"

namespace turncoat {

class Timeline {
public:
    /// Near the present, a seek runs at most this many ticks again.
    static constexpr std::int64_t ticks_per_snapshot = 240;

    /// A moment worth finding: a `death` or a `boss_warning`.
    struct Mark {
        std::int64_t tick = 0;
        EventKind kind = EventKind::death;
    };

    /// `start` is at tick 0.
    explicit Timeline(World start, std::vector<Input> inputs = {});

    /// Makes the storage for two hours of `play`, so that no tick need allocate.
    void reserve();

    const World& world() const { return world_; }
    std::int64_t tick() const { return world_.tick(); }
    std::int64_t length() const { return std::ssize(inputs_); }
    bool at_end() const { return tick() >= length() || world_.result != Result::running; }

    std::span<const Input> inputs() const { return inputs_; }

    /// These two cover the ticks that have been reached so far.
    std::span<const Mark> marks() const { return marks_; }
    std::span<const std::uint64_t> checks() const { return checks_; }

    std::size_t snapshot_count() const { return snapshots_.size(); }

    /// The tick of the snapshot that a seek to that tick can start from.
    std::int64_t snapshot_before(std::int64_t tick) const { return snapshots_.before(tick).tick(); }

    /// Plays the next of its inputs, unless it is at its end.
    void advance();

    /// Kept between the start and the end.
    void seek(std::int64_t tick);

    /// Forgets everything after the present.
    void cut();

    /// Plays a new input, in place of whatever followed the present. Does nothing once the run has a result.
    void play(const Input& input);

private:
    void note_new_tick();

    World world_;
    std::vector<Input> inputs_;
    Snapshots snapshots_;
    std::vector<std::uint64_t> checks_;
    std::vector<Mark> marks_;
    std::int64_t reached_ = 0;
};

}  // namespace turncoat
