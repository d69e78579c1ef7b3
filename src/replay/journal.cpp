#include "replay/journal.hpp"

#include <zlib.h>

#include "core/file.hpp"
#include "replay/bytes.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

constexpr std::size_t frame_size = 8;
constexpr std::size_t second_header_size = 32;
// In place of a second's number.
constexpr std::string_view note_mark = "\xff\xff\xff\xff";

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Removes the next record from `bytes`, if it is whole.
std::optional<std::string_view> take_record(std::string_view& bytes) {
    if (bytes.size() < frame_size) return std::nullopt;
    const auto length = take<std::uint32_t>(bytes);
    const auto expected = take<std::uint32_t>(bytes);
    const std::string_view record = bytes.substr(0, length);
    if (record.size() != length || checksum(record) != expected) return std::nullopt;
    bytes.remove_prefix(length);
    return record;
}

/// False, with the replay unchanged, if the record makes no sense there.
bool apply_second(Replay& replay, std::string_view record) {
    const bool has_forfeited = replay.header.format >= 2;
    if (record.size() <= second_header_size - (has_forfeited ? 0 : sizeof(std::uint64_t))) return false;
    const std::size_t second = take<std::uint32_t>(record);
    const auto assisted = take<std::uint8_t>(record);
    const auto result = take<std::uint8_t>(record);
    const auto stage = take<std::uint16_t>(record);
    const auto score = take<std::uint64_t>(record);
    const std::uint64_t forfeited = has_forfeited ? take<std::uint64_t>(record) : 0;
    const auto check = take<std::uint64_t>(record);
    const std::optional<std::vector<Input>> inputs = read_inputs(record);
    const bool fits =
        inputs && std::ssize(*inputs) <= ticks_per_check && second <= replay.inputs.size() / ticks_per_check;
    const bool possible = result <= static_cast<std::uint8_t>(Result::lost) && stage >= 1 &&
                          std::max(score, forfeited) <= RunStats::greatest_score;
    if (!fits || !possible || second >= longest_replay / ticks_per_check) return false;

    replay.inputs.resize(second * ticks_per_check);
    replay.inputs.insert(replay.inputs.end(), inputs->begin(), inputs->end());
    replay.checks.resize(second);
    replay.checks.push_back(check);
    replay.header.assisted = assisted != 0;
    replay.header.claimed = {std::ssize(replay.inputs), Result{result}, stage, static_cast<std::int64_t>(score),
                             static_cast<std::int64_t>(forfeited)};
    return true;
}

}  // namespace

RecoveryJournal::RecoveryJournal(std::filesystem::path path, const Recording& recording)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
    record_.reserve(second_header_size + ticks_per_check * bytes_per_input);
    write(encode_replay(recording.replay()));
}

void RecoveryJournal::follow(const Recording& recording) {
    const RunSummary& now = recording.header().claimed;
    if (now.ticks % ticks_per_check == 0 || now.result != Result::running) flush(recording);
}

void RecoveryJournal::flush(const Recording& recording) {
    const RunSummary& now = recording.header().claimed;
    if (now.ticks == 0) return;

    const std::int64_t second = (now.ticks - 1) / ticks_per_check;
    const std::span<const Input> inputs = recording.timeline().inputs();
    record_.clear();
    append(record_, static_cast<std::uint32_t>(second));
    append(record_, static_cast<std::uint8_t>(recording.header().assisted));
    append(record_, static_cast<std::uint8_t>(now.result));
    append(record_, static_cast<std::uint16_t>(now.stage));
    append(record_, static_cast<std::uint64_t>(now.score));
    append(record_, static_cast<std::uint64_t>(now.forfeited));
    append(record_, checksum_of(recording.world(), inputs));
    append_inputs(record_, inputs.subspan(static_cast<std::size_t>(second * ticks_per_check)));
    write(record_);
}

void RecoveryJournal::write_note(std::string_view text) {
    write(std::string(note_mark).append(text));
}

// Flushed but not synced: that survives the end of this process, and never stalls a frame on a slow disk.
void RecoveryJournal::write(std::string_view record) {
    if (!(file_ << frame_of(record) << record << std::flush)) throw Error({to_utf8(path_)}, "cannot be written");
}

std::string frame_of(std::string_view record) {
    std::string frame;
    append(frame, static_cast<std::uint32_t>(record.size()));
    append(frame, checksum(record));
    return frame;
}

JournalContents read_journal(std::string_view bytes, const std::string& file) {
    const std::optional<std::string_view> first = take_record(bytes);
    if (!first) throw Error({file}, "is corrupt: its first record is not whole");
    JournalContents contents{decode_replay(*first, file)};
    while (const std::optional<std::string_view> record = take_record(bytes)) {
        if (record->starts_with(note_mark)) {
            contents.note = record->substr(note_mark.size());
        } else if (!apply_second(contents.replay, *record)) {
            break;
        }
    }
    return contents;
}

}  // namespace turncoat
