#include "replay/recorder.hpp"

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

void Recorder::follow(const Recording& recording) {
    try {
        if (journal_) journal_->follow(recording);
    } catch (const Error& error) {
        trouble_ = error.what();
        journal_.reset();
    }
}

std::optional<std::filesystem::path> Recorder::seal(const Recording& recording, Shelf shelf) {
    if (std::exchange(sealed_, true)) return std::nullopt;
    journal_.reset();

    std::optional<std::filesystem::path> stored;
    try {
        if (recording.timeline().tick() > 0) stored = folder_.store(recording.replay(), shelf);
    } catch (const Error& error) {
        trouble_ = error.what();
        return std::nullopt;
    }
    trouble_.clear();
    std::error_code ignored;
    std::filesystem::remove(journal_path_, ignored);
    lock_.reset();
    std::filesystem::remove(lock_of(journal_path_), ignored);
    return stored;
}

}  // namespace turncoat
