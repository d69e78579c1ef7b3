#include "replay/replay_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <tuple>

#include "core/file.hpp"
#include "core/file_lock.hpp"
#include "replay/journal.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_extension = ".journal";

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == extension) paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

// A name that every system takes, and that stays in its folder.
std::string safe_name(std::string name) {
    for (char& letter : name) {
        const bool control = static_cast<unsigned char>(letter) < ' ';
        if (control || std::string_view(R"(<>:"/\|?*.)").find(letter) != std::string_view::npos) letter = '-';
    }
    return name;
}

void remove_quietly(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

}  // namespace

std::vector<ReplayFolder::Entry> ReplayFolder::list() const {
    std::vector<Entry> entries;
    for (const Shelf shelf : {Shelf::named, Shelf::records, Shelf::latest}) {
        for (const fs::path& path : files_in(folder_of(shelf), replay_extension)) {
            try {
                entries.push_back({path, shelf, read_replay_header(path)});
            } catch (const Error& error) {
                entries.push_back({path, shelf, std::nullopt, error.what()});
            }
        }
    }
    std::ranges::sort(entries, std::greater{}, [](const Entry& entry) {
        return std::tuple(entry.header ? entry.header->date : "", entry.path.stem(), entry.shelf);
    });
    return entries;
}

fs::path ReplayFolder::store(const Replay& replay, Shelf shelf, const std::string& name) const {
    // Another copy of the game could choose the same free name.
    const FileLock lock(folder_of(shelf) / ".lock");
    const std::string stem = safe_name(name.empty() ? replay.header.date + " " + replay.header.options.mode : name);
    fs::path path = folder_of(shelf) / from_utf8(stem + std::string(replay_extension));
    std::error_code ignored;
    for (int copy = 2; fs::exists(path, ignored); ++copy) {
        path.replace_filename(from_utf8(fmt::format("{} ({}){}", stem, copy, replay_extension)));
    }
    replace_file(path, encode_replay(replay));
    if (shelf == Shelf::latest) thin_out(path);
    return path;
}

void ReplayFolder::thin_out(const fs::path& newest) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> older;
    for (const fs::path& path : files_in(folder_of(Shelf::latest), replay_extension)) {
        std::error_code ignored;
        // Spared by name, since the clock may have been set back.
        if (path != newest) older.emplace_back(fs::last_write_time(path, ignored), path);
    }
    std::ranges::sort(older, std::greater{});
    for (std::size_t i = latest_kept - 1; i < older.size(); ++i) remove_quietly(older[i].second);
}

std::vector<std::string> ReplayFolder::recover() const {
    std::vector<std::string> problems;
    for (const fs::path& journal : files_in(folder_ / "journals", journal_extension)) {
        try {
            seal(journal);
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    return problems;
}

void ReplayFolder::seal(const fs::path& journal) const {
    {
        const FileLock lock(lock_of(journal), FileLock::IfTaken::give_up);
        std::error_code ignored;
        if (!lock.held() || !fs::exists(journal, ignored)) return;

        // One that was killed before its first write holds nothing to lose.
        if (const std::string bytes = read_plain_file(journal); !bytes.empty()) {
            const Replay replay = read_journal(bytes, to_utf8(journal));
            if (!replay.inputs.empty()) store(replay, Shelf::latest);
        }
        remove_quietly(journal);
    }
    remove_quietly(lock_of(journal));
}

fs::path ReplayFolder::new_journal() const {
    std::random_device entropy;
    const unsigned high = entropy();
    return folder_ / "journals" / fmt::format("{:08x}{:08x}{}", high, entropy(), journal_extension);
}

fs::path ReplayFolder::folder_of(Shelf shelf) const {
    if (shelf == Shelf::named) return folder_;
    return folder_ / (shelf == Shelf::records ? "records" : "latest");
}

fs::path lock_of(const fs::path& journal) {
    return fs::path(journal).replace_extension(".lock");
}

}  // namespace turncoat
