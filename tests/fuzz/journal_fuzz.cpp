// The journal of a run that was cut off. Each file of the bundle becomes a record, with a checksum that fits.
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"
#include "replay/journal.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    static const std::string start = encode_replay(small_replay());
    std::string journal = frame_of(start) + start;
    for (const auto& [name, record] : unbundle(input, "")) journal += frame_of(record) + record;
    journal += input;

    const Replay replay = read_journal(journal, "fuzzed.journal").replay;
    try {
        insist(decode_replay(encode_replay(replay), "sealed").inputs == replay.inputs, "sealing keeps the inputs");
    } catch (const Error& error) {
        insist(false, error.what());
    }
}

}  // namespace turncoat
