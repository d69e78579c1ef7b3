#include "replay/replay_file.hpp"

#include <fmt/format.h>

#include "content/limits.hpp"
#include "core/file.hpp"
#include "replay/bytes.hpp"

namespace turncoat {
namespace {

using content_limits::mebibyte;
constexpr std::size_t largest_file = 32 * mebibyte;
constexpr ZipLimits limits{.files = 10'000, .unpacked_bytes = 48 * mebibyte};

constexpr const char* header_path = "replay.toml";
constexpr const char* inputs_path = "inputs.bin";
constexpr const char* checks_path = "checks.bin";
constexpr std::string_view gameplay_folder = "gameplay/";

[[noreturn]] void corrupt(const std::string& file, std::string_view how) {
    throw Error({file}, fmt::format("is corrupt: {}", how));
}

bool is_replay_header(std::string_view path) {
    return path == header_path;
}

// By itself and first, since a newer format may keep everything else in other ways.
ReplayHeader decode_header(std::string_view bytes, const std::string& file) {
    if (bytes.size() < 2 && std::string_view("PK").starts_with(bytes))
        throw Error({file}, "is truncated: it is empty, or nearly");
    if (!looks_like_zip(bytes)) throw Error({file}, "is not a Turncoat replay");
    const Archive found = read_zip(bytes, file, limits, is_replay_header);
    if (found.empty()) throw Error({file}, fmt::format("is not a Turncoat replay: it has no {}", header_path));
    return read_header(found.begin()->second, fmt::format("{}/{}", file, header_path));
}

const std::string& member(const Archive& archive, const char* path, std::size_t size, const std::string& file) {
    const auto found = archive.find(path);
    if (found == archive.end()) corrupt(file, fmt::format("it has no {}", path));
    if (found->second.size() != size) corrupt(file, fmt::format("the length of {} does not fit its ticks", path));
    return found->second;
}

LoadedGameplay decode_gameplay(const Archive& archive, const ReplayHeader& header, const std::string& file) {
    Archive sources;
    for (const auto& [path, bytes] : archive) {
        if (path.starts_with(gameplay_folder)) sources[path.substr(gameplay_folder.size())] = bytes;
    }
    if (fingerprint(sources) != header.gameplay_fingerprint) corrupt(file, "its gameplay files have been changed");

    LoadedGameplay gameplay = load_gameplay(Vfs(file + "/gameplay", sources));
    // As they came and not as this version would tidy them, or the fingerprint would not fit when it is saved again.
    gameplay.sources = std::make_shared<Archive>(std::move(sources));
    try {
        const Run possible(*gameplay.definitions, header.options);
    } catch (const Error& error) {
        corrupt(file, error.what());
    }
    return gameplay;
}

}  // namespace

std::string encode_replay(const Replay& replay) {
    Archive archive{{header_path, write_header(replay.header)}, {checks_path, ""}};
    append_inputs(archive[inputs_path], replay.inputs);
    for (const std::uint64_t check : replay.checks) append(archive[checks_path], check);
    for (const auto& [path, bytes] : *replay.gameplay.sources) archive[std::string(gameplay_folder) + path] = bytes;
    return write_zip(archive);
}

Replay decode_replay(std::string_view bytes, const std::string& file) {
    Replay replay{.header = decode_header(bytes, file)};
    const Archive archive = read_zip(bytes, file, limits);
    const auto ticks = static_cast<std::size_t>(replay.header.claimed.ticks);

    std::optional<std::vector<Input>> inputs = read_inputs(member(archive, inputs_path, ticks * bytes_per_input, file));
    if (!inputs) corrupt(file, "it holds an input that no controller gives");
    replay.inputs = std::move(*inputs);

    const std::size_t check_count = (ticks + ticks_per_check - 1) / ticks_per_check;
    std::string_view checks = member(archive, checks_path, check_count * sizeof(std::uint64_t), file);
    while (!checks.empty()) replay.checks.push_back(take<std::uint64_t>(checks));

    replay.gameplay = decode_gameplay(archive, replay.header, file);
    return replay;
}

Replay read_replay(const std::filesystem::path& path) {
    return decode_replay(read_plain_file(path, largest_file), to_utf8(path));
}

ReplayHeader read_replay_header(const std::filesystem::path& path) {
    return decode_header(read_plain_file(path, largest_file), to_utf8(path));
}

bool is_replay_file(const std::filesystem::path& path) {
    try {
        return !read_zip(read_plain_file(path, largest_file), {}, limits, is_replay_header).empty();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace turncoat
