#include "replay/replay_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>
#include <tuple>

#include "core/file.hpp"
#include "core/file_lock.hpp"
#include "core/text.hpp"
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
        if (control || std::string_view(R"(<>:"/\|?*)").find(letter) != std::string_view::npos) letter = '-';
    }
    if (name.starts_with('.')) name.front() = '-';
    return name;
}

void remove_quietly(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

std::string date_of_file(const fs::path& path) {
    constexpr std::string_view shape = "0000-00-00 00-00-00";
    std::string date = to_utf8(path.stem()).substr(0, shape.size());
    const auto fits = [](char letter, char model) {
        return model == '0' ? letter >= '0' && letter <= '9' : letter == model;
    };
    if (std::ranges::equal(date, shape, fits)) return date;
    std::error_code ignored;
    const auto age = fs::file_time_type::clock::now() - fs::last_write_time(path, ignored);
    if (ignored) return {};
    return safe_name(
        local_time(std::chrono::system_clock::now() - std::chrono::duration_cast<std::chrono::seconds>(age)));
}

void recover_journal(const fs::path& journal, const ReplayFolder::Restore& restore) {
    {
        const FileLock lock(lock_of(journal), FileLock::IfTaken::give_up);
        std::error_code ignored;
        if (!lock.held() || !fs::exists(journal, ignored)) return;

        // One that was killed before its first write holds nothing to lose.
        if (const std::string bytes = read_plain_file(journal); !bytes.empty()) {
            const JournalContents contents = read_journal(bytes, to_utf8(journal));
            if (!contents.replay.inputs.empty()) restore(contents, to_utf8(journal));
        }
        remove_quietly(journal);
    }
    remove_quietly(lock_of(journal));
}

}  // namespace

void ReplayFolder::Entry::read() {
    try {
        if (!header && problem.empty()) header = read_replay_header(path);
    } catch (const Error& error) {
        problem = error.what();
    }
}

// A file that has been renamed since goes by its new name.
std::string ReplayFolder::Entry::name() const {
    const std::string stem = to_utf8(path.stem());
    const std::string typed = header ? header->name : "";
    return stem.starts_with(safe_name(typed)) ? typed + stem.substr(typed.size()) : stem;
}

std::string ReplayFolder::relative_path(const fs::path& replay) const {
    return to_utf8(replay.lexically_relative(folder_));
}

std::vector<ReplayFolder::Entry> ReplayFolder::list() const {
    std::multimap<std::string, Entry, std::greater<>> by_date;
    for (const ReplayCategory shelf : {ReplayCategory::named, ReplayCategory::records, ReplayCategory::latest}) {
        for (const fs::path& path : files_in(folder_of(shelf), replay_extension)) {
            by_date.emplace(date_of_file(path), Entry{path, shelf});
        }
    }
    std::vector<Entry> entries;
    entries.reserve(by_date.size());
    for (auto& [date, entry] : by_date) entries.push_back(std::move(entry));

    const std::span first = std::span(entries).first(std::min(entries.size(), headers_read_at_once));
    for (Entry& entry : first) entry.read();
    std::ranges::sort(first, std::greater{}, [](const Entry& entry) {
        return std::tuple(entry.header ? entry.header->date : "", entry.path.stem(), entry.shelf);
    });
    return entries;
}

fs::path ReplayFolder::store(Replay replay, ReplayCategory shelf, const std::string& name) const {
    // Another copy of the game could choose the same free name.
    const FileLock lock(folder_of(shelf) / ".lock");
    const std::string stem = safe_name(name.empty() ? replay.header.date + " " + replay.header.options.mode : name);
    fs::path path = folder_of(shelf) / from_utf8(stem + std::string(replay_extension));
    std::error_code ignored;
    for (int copy = 2; fs::exists(path, ignored); ++copy) {
        path.replace_filename(from_utf8(fmt::format("{} ({}){}", stem, copy, replay_extension)));
    }
    replay.header.name = name;
    replace_file(path, encode_replay(replay));
    if (shelf == ReplayCategory::latest) thin_out(path);
    return path;
}

void ReplayFolder::thin_out(const fs::path& newest) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> older;
    for (const fs::path& path : files_in(folder_of(ReplayCategory::latest), replay_extension)) {
        std::error_code ignored;
        // Spared by name, since the clock may have been set back.
        if (path != newest) older.emplace_back(fs::last_write_time(path, ignored), path);
    }
    std::ranges::sort(older, std::greater{});

    std::vector<std::tuple<bool, std::int64_t, fs::path>> long_runs;
    for (std::size_t i = latest_kept - 1; i < older.size(); ++i) {
        Entry entry{older[i].second};
        entry.read();
        // One that cannot be read may be a newer game's, or only be locked just now.
        if (!entry.header) continue;
        if (entry.header->claimed.ticks < ticks_worth_keeping) {
            remove_quietly(entry.path);
        } else {
            long_runs.emplace_back(!entry.header->assisted, entry.header->claimed.ticks, entry.path);
        }
    }
    std::ranges::sort(long_runs, std::greater{});
    for (std::size_t i = longest_kept; i < long_runs.size(); ++i) remove_quietly(std::get<fs::path>(long_runs[i]));
}

std::vector<std::string> ReplayFolder::recover(const Restore& restore) const {
    std::vector<std::string> problems;
    for (const fs::path& journal : files_in(folder_ / "journals", journal_extension)) {
        try {
            recover_journal(journal, restore);
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    return problems;
}

fs::path ReplayFolder::new_journal() const {
    std::random_device entropy;
    const unsigned high = entropy();
    return folder_ / "journals" / fmt::format("{:08x}{:08x}{}", high, entropy(), journal_extension);
}

fs::path ReplayFolder::folder_of(ReplayCategory shelf) const {
    if (shelf == ReplayCategory::named) return folder_;
    return folder_ / (shelf == ReplayCategory::records ? "records" : "latest");
}

fs::path lock_of(const fs::path& journal) {
    return fs::path(journal).replace_extension(".lock");
}

}  // namespace turncoat
