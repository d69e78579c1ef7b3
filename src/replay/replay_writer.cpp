#include "replay/replay_writer.hpp"

namespace turncoat {

ReplayWriter::ReplayWriter(ReplayFolder folder, const Recording& recording)
    : folder_(std::move(folder)), journal_path_(folder_.new_journal()) {
    try {
        lock_.emplace(lock_of(journal_path_));
        journal_.emplace(journal_path_, recording);
    } catch (const Error& error) {
        save_error_ = error.what();
    }
}

void ReplayWriter::write(const auto& to_journal) {
    try {
        if (journal_) to_journal(*journal_);
    } catch (const Error& error) {
        save_error_ = error.what();
        journal_.reset();
    }
}

void ReplayWriter::follow(const Recording& recording) {
    write([&](RecoveryJournal& journal) { journal.follow(recording); });
}

void ReplayWriter::note(std::string_view text) {
    write([&](RecoveryJournal& journal) { journal.write_note(text); });
}

void ReplayWriter::flush(const Recording& recording) {
    write([&](RecoveryJournal& journal) { journal.flush(recording); });
}

std::optional<std::filesystem::path> ReplayWriter::store(const Replay& replay, ReplayCategory shelf) {
    try {
        save_error_.clear();
        return folder_.store(replay, shelf);
    } catch (const Error& error) {
        save_error_ = error.what();
        return std::nullopt;
    }
}

void ReplayWriter::remove_journal() {
    journal_.reset();
    std::error_code ignored;
    std::filesystem::remove(journal_path_, ignored);
    lock_.reset();
    std::filesystem::remove(lock_of(journal_path_), ignored);
}

}  // namespace turncoat
