#include "profile/save_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_lock.hpp"
#include "core/toml_depth.hpp"

namespace turncoat {
namespace {

constexpr std::string_view backup_suffix = ".bak";
constexpr std::string_view lock_suffix = ".lock";

bool is_missing(const std::filesystem::path& path) {
    std::error_code ignored;
    // A folder that cannot be entered gives no type at all. It has nothing to load, and saving will say what is wrong.
    return !std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

toml::table parse(std::string_view text, const std::string& file) {
    check_toml_depth(text, file);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error({file, static_cast<int>(error.source().begin.line)}, error.description());
    }
}

Error too_new(const std::string& file, std::int64_t version, int newest) {
    return {{file}, fmt::format("is version {}, and this game reads up to {}", version, newest)};
}

}  // namespace

void SaveFile::Format::verify(std::string_view text, const std::string& file) const {
    if (const std::int64_t found = version_of(text, file); found > version) throw too_new(file, found, version);
}

SaveFile::Format SaveFile::strict(int version, Check check) {
    return {version, [version, check = std::move(check)](std::string_view text, const std::string& file) {
                const toml::table root = parse(text, file);
                const std::int64_t found = root["version"].value_exact<std::int64_t>().value_or(0);
                if (found > version) return found;
                if (found < 1) throw Error({file}, fmt::format("should begin with 'version = {}'", version));
                if (!root.contains("end")) throw Error({file}, "is cut short; it should close with '[end]'");
                check(text, file);
                return found;
            }};
}

SaveFile::SaveFile(std::filesystem::path path, Format format) : path_(std::move(path)), format_(std::move(format)) {
    load();
    if (save_error_ == SaveError::none || save_error_ == SaveError::newer_version) return;
    try {
        const FileLock lock(beside(lock_suffix));
        // Another copy of the game may have saved since the first look.
        load();
        if (save_error_ != SaveError::newer_version) repair();
    } catch (const Error& error) {
        error_detail_ += fmt::format("; {}", error.what());
    }
}

bool SaveFile::update(const Change& change) {
    bool changed = false;
    bool saved = false;
    try {
        const FileLock lock(beside(lock_suffix));
        load();
        changed = true;
        std::string text = fmt::format("version = {}\n\n{}\n[end]\n", format_.version, change(text_));
        if (save_error_ == SaveError::newer_version) return false;

        // What the next launch would call damaged must not replace what it would not.
        const Reading draft = judge(text, to_utf8(path_));
        if (draft.condition != Condition::sound) throw Error(draft.problem);

        store(path_, text);
        saved = true;
        text_ = std::move(text);
        // The backup is a twin and not the version before, so falling back on it loses nothing.
        store(beside(backup_suffix), text_);
    } catch (const Error& error) {
        report(SaveError::not_saved, error.what());
    }
    if (!changed) change(text_);
    return saved;
}

std::filesystem::path SaveFile::beside(std::string_view suffix) const {
    std::filesystem::path path = path_;
    return path += suffix;
}

SaveFile::Reading SaveFile::inspect(const std::filesystem::path& path) const {
    if (is_missing(path)) return {.condition = Condition::missing, .problem = to_utf8(path) + ": is missing"};
    try {
        Reading reading = judge(read_file(path), to_utf8(path));
        if (path == path_ && reading.condition == Condition::sound && is_cut_from_backup(reading.text)) {
            throw Error({to_utf8(path)}, "is cut short: it stops partway through what its backup holds");
        }
        return reading;
    } catch (const Error& error) {
        return {.condition = Condition::damaged, .problem = error.what()};
    }
}

// A file that people edit may lack its close, so this is how it is known to be cut short.
bool SaveFile::is_cut_from_backup(std::string_view text) const {
    if (text.find("[end]") != std::string_view::npos) return false;
    const Reading backup = inspect(beside(backup_suffix));
    if (!backup.text.starts_with(text)) return false;
    // With no more than the close missing, it is as good as whole.
    const std::size_t rest = backup.text.find_first_not_of('\n', text.size());
    return rest != std::string::npos && backup.text.substr(rest) != "[end]\n";
}

SaveFile::Reading SaveFile::judge(std::string text, const std::string& file) const {
    try {
        if (const std::int64_t version = format_.version_of(text, file); version > format_.version) {
            return {.condition = Condition::newer, .problem = too_new(file, version, format_.version).what()};
        }
        return {.condition = Condition::sound, .text = std::move(text)};
    } catch (const Error& error) {
        return {.condition = Condition::damaged, .problem = error.what()};
    }
}

// With nothing sound on disk, text_ keeps what it had: files lost while the game runs come back with its next save.
void SaveFile::load() {
    report(SaveError::none, {});
    Reading file = inspect(path_);
    if (file.condition == Condition::sound) {
        text_ = std::move(file.text);
        return;
    }
    if (file.condition == Condition::newer) {
        report(SaveError::newer_version, file.problem);
        return;
    }

    Reading backup = inspect(beside(backup_suffix));
    if (backup.condition == Condition::sound) {
        text_ = std::move(backup.text);
        report(SaveError::restored_from_backup, file.problem);
    } else if (backup.condition == Condition::newer) {
        report(SaveError::newer_version, backup.problem);
    } else if (file.condition == Condition::damaged) {
        report(SaveError::damaged, file.problem);
    } else if (backup.condition == Condition::damaged) {
        report(SaveError::damaged, backup.problem);
    }
}

void SaveFile::store(const std::filesystem::path& path, const std::string& text) {
    const Reading old = inspect(path);
    if (old.condition == Condition::sound && old.text == text) return;
    if (old.condition == Condition::damaged || old.condition == Condition::newer) set_aside(path);
    replace_file(path, text);
}

void SaveFile::set_aside(const std::filesystem::path& path) {
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || !is_missing(aside); ++number) {
        aside = beside(fmt::format(".damaged-{}", number));
    }
    std::error_code error;
    std::filesystem::rename(path, aside, error);
    if (error) throw Error({to_utf8(path)}, "cannot be set aside: " + error.message());
    if (save_error_ != SaveError::none) error_detail_ += fmt::format("; kept as {}", to_utf8(aside.filename()));
}

void SaveFile::repair() {
    for (const std::filesystem::path& path : {path_, beside(backup_suffix)}) {
        if (inspect(path).condition == Condition::damaged) set_aside(path);
    }
    if (save_error_ == SaveError::restored_from_backup) store(path_, text_);
}

void SaveFile::report(SaveError save_error, std::string detail) {
    save_error_ = save_error;
    error_detail_ = std::move(detail);
}

}  // namespace turncoat
