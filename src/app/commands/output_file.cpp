#include "app/commands/output_file.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <vector>

#include "content/mods/mod.hpp"
#include "core/error.hpp"
#include "replay/replay_file.hpp"
#include "session/player_archive.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

std::string first_bytes(const fs::path& path) {
    std::string bytes(8, '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

bool is_of_kind(const fs::path& path, OutputKind kind) {
    const std::string start = first_bytes(path);
    if (kind == OutputKind::png) return start == "\x89PNG\r\n\x1a\n";
    if (!looks_like_zip(start)) return false;
    // A replay holds gameplay files, so it would also pass for a mod.
    if (is_replay_file(path)) return kind == OutputKind::replay;
    if (is_player_archive(path)) return kind == OutputKind::player_archive;
    try {
        Diagnostics ignored;
        return kind == OutputKind::mod_zip && !open_mod(path, &ignored).name.empty();
    } catch (const Error&) {
        return false;
    }
}

[[noreturn]] void refuse_output(const fs::path& path, std::string_view what_it_is) {
    throw Error({to_utf8(path)}, fmt::format("is {}, so it was left as it is; name another file", what_it_is));
}

bool is_film_frame(const fs::path& path) {
    // Eight digits would be more than a day's play, and are more likely to be a date.
    const std::int64_t tick = std::strtoll(to_utf8(path.stem()).c_str(), nullptr, 10);
    return tick > 0 && tick < 10'000'000 && path == film_frame(path.parent_path(), tick);
}

}  // namespace

void check_output(const fs::path& path, OutputKind kind) {
    constexpr std::array kinds{"a replay", "a PNG picture", "a packed mod", "an export"};
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (!fs::exists(status)) return;
    if (fs::is_symlink(status)) refuse_output(path, "a link");
    if (fs::is_directory(status)) refuse_output(path, "a folder");
    if (!fs::is_regular_file(status)) refuse_output(path, "a pipe or a device");
    if (fs::file_size(path, ignored) != 0 && !is_of_kind(path, kind)) {
        refuse_output(path, fmt::format("there already, and is not {}", kinds.at(static_cast<std::size_t>(kind))));
    }
}

void check_output(const fs::path& path, OutputKind kind, const ReadLog& inputs) {
    if (inputs.contains(path)) refuse_output(path, "one of this command's inputs");
    // Looking at the file does not make it an input.
    const ReadLog apart;
    check_output(path, kind);
}

fs::path film_frame(const fs::path& folder, std::int64_t tick) {
    return folder / fmt::format("{:06}.png", tick);
}

void prepare_film_folder(const fs::path& folder, const ReadLog& inputs) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error({to_utf8(folder)}, "cannot be written: " + error.message());

    std::vector<fs::path> frames;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (is_film_frame(entry->path())) frames.push_back(entry->path());
    }
    for (const fs::path& frame : frames) check_output(frame, OutputKind::png, inputs);
    for (const fs::path& frame : frames) {
        if (fs::remove(frame, error); error) throw Error({to_utf8(frame)}, "cannot be removed: " + error.message());
    }
}

}  // namespace turncoat
