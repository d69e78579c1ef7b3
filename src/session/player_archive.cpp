#include "session/player_archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "content/files/vfs.hpp"
#include "content/limits.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "profile/settings_format.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

// The number is the version of the archive's layout. The files in it have versions of their own.
constexpr std::string_view mark = "turncoat-player";
constexpr std::string_view version = "1\n";
constexpr ZipLimits archive_limits{60'000, 512 * content_limits::mebibyte};
constexpr std::array saves{"settings.toml", "scores.toml", "progress.toml"};

// A journal belongs to a run that is under way, and the rest are the game's leftovers.
bool is_carried(std::string_view path) {
    if (path.starts_with("replays/")) return path.ends_with(replay_extension);
    return path.starts_with("mods/") || (path.starts_with("screenshots/") && path.ends_with(".png"));
}

fs::path with_number(const fs::path& path, int copy) {
    if (copy == 1) return path;
    return path.parent_path() /
           from_utf8(fmt::format("{} ({}){}", to_utf8(path.stem()), copy, to_utf8(path.extension())));
}

bool holds_bytes(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    return fs::file_size(path, ignored) == bytes.size() && read_plain_file(path, bytes.size()) == bytes;
}

void write_new(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    write_file(path, bytes);
}

/// `files` are by their paths within it. Two versions of a mod are never mixed in one folder.
fs::path add_folder(const fs::path& wanted, const Archive& files) {
    for (int copy = 1;; ++copy) {
        fs::path folder = with_number(wanted, copy);
        std::error_code ignored;
        const auto is_there = [&](const auto& file) {
            return holds_bytes(folder / from_utf8(file.first), file.second);
        };
        if (std::ranges::all_of(files, is_there)) return folder;
        if (fs::exists(folder, ignored)) continue;
        for (const auto& [path, bytes] : files) write_new(folder / from_utf8(path), bytes);
        return folder;
    }
}

// A damaged run has got nowhere, and is no reason to stop an import half way.
std::size_t ticks_in(const std::string& replay) {
    try {
        return decode_replay(replay, {}).inputs.size();
    } catch (const Error&) {
        return 0;
    }
}

// A run has one place among the suspended, which goes to the copy that has got further. The other is kept to watch.
void add_suspended(PlayerFiles& player, const fs::path& path, const std::string& bytes) {
    std::error_code ignored;
    if (!fs::exists(path, ignored) || holds_bytes(path, bytes)) {
        add_file(path, bytes);
        return;
    }
    const std::string here = read_plain_file(path);
    const bool further = ticks_in(bytes) > ticks_in(here);
    add_file(player.replays.path() / path.filename(), further ? here : bytes);
    if (further) replace_file(path, bytes);
}

/// Returns the path that each file or mod has now, by the one that it had.
std::map<std::string, fs::path> add_files(PlayerFiles& player, const Archive& archive) {
    constexpr std::size_t past_mods = std::string_view("mods/").size();
    std::map<std::string, fs::path> placed;
    std::map<std::string, Archive> mod_folders;
    for (const auto& [path, bytes] : archive) {
        if (!is_carried(path)) continue;
        const std::size_t slash = path.starts_with("mods/") ? path.find('/', past_mods) : std::string::npos;
        if (slash != std::string::npos) {
            mod_folders[path.substr(0, slash)][path.substr(slash + 1)] = bytes;
        } else if (path.starts_with("replays/suspended/")) {
            add_suspended(player, player.folder / from_utf8(path), bytes);
        } else {
            placed[path] = add_file(player.folder / from_utf8(path), bytes);
        }
    }
    for (const auto& [path, files] : mod_folders) placed[path] = add_folder(player.folder / from_utf8(path), files);
    return placed;
}

// An option that has been changed here stands. Those that suit one device are not taken at all.
Options merged(Options own, Options imported) {
    const Options defaults;
    for_each_setting([&](std::string_view name, auto member, auto /*values*/) {
        const bool of_device = name.starts_with("window_") || name == "fullscreen" || name == "vsync" ||
                               name == "rotation" || name == "screens";
        if (!of_device && own.*member == defaults.*member) own.*member = imported.*member;
    });
    own.controls.merge(imported.controls);
    return own;
}

std::string_view text_of(const Archive& archive, std::string_view name) {
    const auto found = archive.find(name);
    return found == archive.end() ? std::string_view() : found->second;
}

void check_archive(const Archive& archive, const std::string& file) {
    if (!archive.contains(mark)) throw Error({file}, "is not a file that Turncoat exported");
    if (text_of(archive, mark) != version) throw Error({file}, "was exported by a newer Turncoat");
    const std::array formats{settings_format(), SaveFile::strict(scores_version, read_scores),
                             SaveFile::strict(progress_version, read_progress)};
    for (std::size_t i = 0; i < saves.size(); ++i) {
        if (archive.contains(saves.at(i)))
            formats.at(i).verify(text_of(archive, saves.at(i)), file + '/' + saves.at(i));
    }
}

void check_saved(const auto& save) {
    if (save.save_error() == SaveError::not_saved || save.save_error() == SaveError::newer_version)
        throw Error(save.error_detail());
}

}  // namespace

fs::path add_file(const fs::path& wanted, std::string_view bytes) {
    for (int copy = 1;; ++copy) {
        fs::path path = with_number(wanted, copy);
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(path, ignored))) write_new(path, bytes);
        if (holds_bytes(path, bytes)) return path;
    }
}

std::string export_player(PlayerFiles& player) {
    player.retry_saves();
    Archive archive{{std::string(mark), std::string(version)}};
    std::error_code ignored;
    if (!fs::is_directory(player.folder, ignored)) return write_zip(archive);
    std::size_t size = 0;
    for (const std::string& path : Vfs(player.folder).list("", "")) {
        if (!is_carried(path) && std::ranges::count(saves, path) == 0) continue;
        size +=
            (archive[path] = read_plain_file(player.folder / from_utf8(path), archive_limits.unpacked_bytes)).size();
        if (size >= archive_limits.unpacked_bytes || archive.size() > archive_limits.files) {
            throw Error({to_utf8(player.folder)},
                        fmt::format("holds more than one file can: {} MiB, or {} files",
                                    archive_limits.unpacked_bytes >> 20U, archive_limits.files));
        }
    }
    return write_zip(archive);
}

bool is_player_archive(const fs::path& path) {
    try {
        const auto is_mark = [](std::string_view name) { return name == mark; };
        return !read_zip(read_plain_file(path, archive_limits.unpacked_bytes), {}, archive_limits, is_mark).empty();
    } catch (const Error&) {
        return false;
    }
}

void import_player(PlayerFiles& player, const fs::path& path) {
    const std::string file = to_utf8(path);
    const Archive archive = read_zip(read_plain_file(path, archive_limits.unpacked_bytes), file, archive_limits);
    check_archive(archive, file);
    ScoreTables scores = read_scores(text_of(archive, "scores.toml"), file);
    Options options = read_settings(text_of(archive, "settings.toml"), file).options;

    // The files go first, so that no score names a replay which is not there.
    const std::map<std::string, fs::path> placed = add_files(player, archive);
    for (auto& [key, table] : scores) {
        for (Score& score : table) {
            const auto replay = placed.find("replays/" + score.replay);
            score.replay = replay == placed.end() ? "" : player.replays.relative_path(replay->second);
        }
    }
    // One that was switched on from elsewhere on the other machine has not come along.
    std::erase_if(options.mods, [&](const std::string& mod) { return !placed.contains("mods/" + mod); });
    for (std::string& mod : options.mods) mod = to_utf8(placed.at(fmt::format("mods/{}", mod)).filename());

    player.scores.restore(scores);
    for (const auto& [mod, progress] : read_progress(text_of(archive, "progress.toml"), file))
        player.progress.update(mod, [other = progress](Progress& own) { own.merge(other); });
    player.settings.set(merged(player.settings.options(), options));
    check_saved(player.scores);
    check_saved(player.progress);
    check_saved(player.settings);
}

}  // namespace turncoat
