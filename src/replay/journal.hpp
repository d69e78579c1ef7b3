// A run written to disk as it is played, so that a crash or a kill loses only its last second.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace turncoat {

/// A journal is a series of records, each after its length and CRC-32. The first is a whole replay of the run as it
/// began. Each later one holds one second, and replaces that second and all after it, which is how a rewind is kept.
/// A record may instead be a note, which is text that replaces the note before it.
class RecoveryJournal {
public:
    /// Throws an Error if the file cannot be written.
    RecoveryJournal(std::filesystem::path path, const Recording& recording);

    /// Call it after each tick that is played. Throws an Error if the disk is full.
    void follow(const Recording& recording);

    /// Writes the second that is under way, however little of it has been played. Throws as `follow` does.
    void flush(const Recording& recording);

    /// Throws as `follow` does.
    void write_note(std::string_view text);

private:
    void write(std::string_view record);

    std::filesystem::path path_;
    std::ofstream file_;
    std::string record_;  ///< Kept for its storage.
};

/// What stands before a record: its length and its checksum.
std::string frame_of(std::string_view record);

struct JournalContents {
    Replay replay;
    std::string note{};
};

/// The run up to the journal's last whole record. Throws an Error if not even its first is whole.
JournalContents read_journal(std::string_view bytes, const std::string& file);

}  // namespace turncoat
