// The journal of a run that was cut off. Each file of the bundle becomes a record, with a checksum that fits.
#include <zlib.h>

#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"
#include "replay/bytes.hpp"
#include "replay/journal.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

std::string framed(const std::string& record) {
    std::string frame;
    append(frame, static_cast<std::uint32_t>(record.size()));
    append(frame, static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(record.data()), record.size())));
    return frame + record;
}

}  // namespace

void fuzz(std::string_view input) {
    static const std::string start = framed(encode_replay(small_replay()));
    std::string journal = start;
    for (const auto& [name, record] : unbundle(input, "")) journal += framed(record);
    journal += input;

    const Replay replay = read_journal(journal, "fuzzed.journal");
    try {
        insist(decode_replay(encode_replay(replay), "sealed").inputs == replay.inputs, "sealing keeps the inputs");
    } catch (const Error& error) {
        insist(false, error.what());
    }
}

}  // namespace turncoat
