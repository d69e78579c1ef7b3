#include "replay/recording.hpp"

#include "core/text.hpp"

namespace turncoat {

Recording::Recording(const LoadedGameplay& gameplay, const RunOptions& options, const std::string& pilot)
    : header_{.options = options,
              .pilot = pilot,
              .date = local_time(),
              .gameplay_fingerprint = fingerprint(*gameplay.sources)},
      gameplay_(gameplay),
      timeline_(World(gameplay.definitions, options)) {
    header_.options.ship = world().run().flagship->name;
}

Recording::Recording(const Replay& replay, Timeline timeline)
    : header_(replay.header), gameplay_(replay.gameplay), timeline_(std::move(timeline)), taken_over_(true) {
    timeline_.cut();
    header_.date = local_time();
    header_.name.clear();
    header_.assisted = true;
    header_.claimed = RunSummary::of(world());
}

Recording Recording::resume(const Replay& replay, Timeline timeline) {
    Recording recording(replay, std::move(timeline));
    recording.header_ = replay.header;
    recording.taken_over_ = false;
    recording.resumed_ = true;
    return recording;
}

Recording Recording::clone_for_retry() const {
    Recording copy = *this;
    copy.header_.date = local_time();
    return copy;
}

void Recording::play(const Input& input) {
    if (over()) return;
    timeline_.play(input);
    header_.claimed = RunSummary::of(world());
}

void Recording::rewind(std::int64_t ticks) {
    if (timeline_.tick() == 0) return;
    timeline_.seek(timeline_.tick() - ticks);
    timeline_.cut();
    header_.assisted = true;
    header_.claimed = RunSummary::of(world());
}

Replay Recording::replay() const {
    const std::span<const Input> inputs = timeline_.inputs();
    const std::span<const std::uint64_t> checks = timeline_.checks();
    Replay replay{header_, gameplay_, {inputs.begin(), inputs.end()}, {checks.begin(), checks.end()}};
    if (timeline_.tick() % ticks_per_check != 0) replay.checks.push_back(checksum_of(world(), inputs));
    return replay;
}

}  // namespace turncoat
