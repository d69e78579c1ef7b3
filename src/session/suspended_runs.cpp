#include "session/suspended_runs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/file.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

// A mod's name may not suit a file's.
std::string ending_for(const std::string& mod) {
    return fmt::format(" {:08x}{}", static_cast<std::uint32_t>(Name(mod).value()), replay_extension);
}

}  // namespace

std::filesystem::path SuspendedRuns::path_of(const ReplayHeader& header, const std::string& mod) const {
    std::string digits = header.date;
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    return folder_ / fmt::format("{} {}{}", digits, header.options.seed, ending_for(mod));
}

void SuspendedRuns::keep(const Replay& replay, const std::string& mod) const {
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    replace_file(path_of(replay.header, mod), encode_replay(replay));
}

bool SuspendedRuns::is_ahead_of(const ReplayHeader& header, const std::string& mod) const {
    try {
        return read_replay(path_of(header, mod)).header.claimed.ticks > header.claimed.ticks;
    } catch (const Error&) {
        return false;
    }
}

void SuspendedRuns::drop(const ReplayHeader& header, const std::string& mod) const {
    std::error_code ignored;
    std::filesystem::remove(path_of(header, mod), ignored);
}

std::vector<std::filesystem::path> SuspendedRuns::files_of(const std::string& mod) const {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        if (to_utf8(entry->path().filename()).ends_with(ending_for(mod))) files.push_back(entry->path());
    }
    return files;
}

void SuspendedRuns::move(const std::string& from, const std::string& to) const {
    for (const std::filesystem::path& file : files_of(from)) {
        std::string name = to_utf8(file.filename());
        name.resize(name.size() - ending_for(from).size());
        const std::filesystem::path moved = folder_ / from_utf8(name + ending_for(to));
        std::error_code ignored;
        if (!std::filesystem::exists(moved, ignored)) std::filesystem::rename(file, moved, ignored);
    }
}

std::optional<std::filesystem::path> SuspendedRuns::latest(const std::string& mod) const {
    const std::vector<std::filesystem::path> files = files_of(mod);
    return files.empty() ? std::nullopt : std::optional(std::ranges::max(files));
}

void SuspendedRuns::set_aside(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::rename(path, std::filesystem::path(path).concat(".damaged"), ignored);
}

bool can_be_suspended(const Replay& replay) {
    const Mode* mode = find_named(replay.gameplay.definitions->modes, replay.header.options.mode);
    const bool answered = std::ssize(replay.inputs) > Choice::opening_ticks;
    const bool has_room = std::ssize(replay.inputs) < longest_replay;
    return mode != nullptr && mode->order == StageOrder::expedition &&
           replay.header.claimed.result == Result::running && answered && has_room;
}

}  // namespace turncoat
