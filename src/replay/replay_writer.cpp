#include "replay/replay_writer.hpp"

namespace turncoat {

Recorder::Recorder(ReplayFolder folder, const Recording& recording)
    : folder_(std::move(folder)), journal_path_(folder_.new_journal()) {
    try {
        lock_.emplace(lock_of(journal_path_));
        journal_.emplace(journal_path_, recording);
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

void Recorder::write(const auto& to_journal) {
    try {
        if (journal_) to_journal(*journal_);
    } catch (const Error& error) {
        trouble_ = error.what();
        journal_.reset();
    }
}

void Recorder::follow(const Recording& recording) {
    write([&](Journal& journal) { journal.follow(recording); });
}

void Recorder::note(std::string_view text) {
    write([&](Journal& journal) { journal.write_note(text); });
}

void Recorder::flush(const Recording& recording) {
    write([&](Journal& journal) { journal.flush(recording); });
}

std::optional<std::filesystem::path> Recorder::store(const Replay& replay, Shelf shelf) {
    try {
        trouble_.clear();
        return folder_.store(replay, shelf);
    } catch (const Error& error) {
        trouble_ = error.what();
        return std::nullopt;
    }
}

void Recorder::remove_journal() {
    journal_.reset();
    std::error_code ignored;
    std::filesystem::remove(journal_path_, ignored);
    lock_.reset();
    std::filesystem::remove(lock_of(journal_path_), ignored);
}

}  // namespace turncoat
