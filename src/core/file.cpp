#include "core/file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "core/error.hpp"

namespace turncoat {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Access : std::uint8_t { read, write };

File open_file(const std::filesystem::path& path, Access access) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), access == Access::read ? L"rb" : L"wb"));
#else
    return File(std::fopen(path.c_str(), access == Access::read ? "rb" : "wb"));
#endif
}

bool sync_to_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_and_sync(const std::filesystem::path& path, std::string_view bytes) {
    const File file = open_file(path, Access::write);
    const bool written =
        file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && sync_to_disk(file.get());
    return written ? std::error_code() : last_error();
}

void write_through(const std::filesystem::path& draft, const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error = write_and_sync(draft, bytes);
    if (!error) std::filesystem::rename(draft, path, error);
    if (!error) return;

    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw Error({to_utf8(path)}, "cannot be written: " + error.message());
}

thread_local ReadLog* active_read_log = nullptr;

}  // namespace

std::filesystem::path from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const std::filesystem::path& path, std::size_t most) {
    const auto failure = [&path] {
        const std::error_code cause = last_error();
        return Error({to_utf8(path)}, "cannot be read: " + cause.message());
    };
    const File file = open_file(path, Access::read);
    if (!file) throw failure();
    if (active_read_log != nullptr) active_read_log->files_.push_back(path);

    std::string bytes;
    std::array<char, 16384> chunk{};
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        if (std::ferror(file.get()) != 0) throw failure();
        if (count > most - bytes.size()) {
            throw Error({to_utf8(path)}, "is too large: the limit is " + std::to_string(most >> 20U) + " MiB");
        }
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    write_through(std::filesystem::path(path) += ".new", path, bytes);
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::path draft;
    std::error_code ignored;
    for (int number = 1; draft.empty() || exists(symlink_status(draft, ignored)); ++number) {
        draft = std::filesystem::path(path) += ".new-" + std::to_string(number);
    }
    write_through(draft, path, bytes);
}

ReadLog::ReadLog() : outer_(std::exchange(active_read_log, this)) {}

ReadLog::~ReadLog() {
    active_read_log = outer_;
}

bool ReadLog::contains(const std::filesystem::path& file) const {
    std::error_code ignored;
    return std::ranges::any_of(files_, [&](const auto& read) { return equivalent(read, file, ignored); });
}

}  // namespace turncoat
