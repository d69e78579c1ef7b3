// The one way to and from the disk. Every path held as a string is UTF-8, on Windows too.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

std::filesystem::path from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

/// The file's bytes. Throws an Error that names the file and the cause, one of which is being larger than `most`.
std::string read_file(const std::filesystem::path& path, std::size_t most = std::size_t{64} << 20U);

/// Writes NAME.new, syncs, and renames it: a crash or a full disk leaves the old contents whole.
/// It is for the game's own folders, where NAME.new can only be a leftover. Throws an Error with the file and the
/// cause.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// The same for a path that the user chose. Its temporary file takes a name that is free.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Notes each file that this thread reads while it exists, so that a command can avoid writing over its inputs.
class ReadLog {
public:
    ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;
    ~ReadLog();

    /// Under any of its names.
    bool contains(const std::filesystem::path& file) const;

private:
    friend std::string read_file(const std::filesystem::path& path, std::size_t most);

    ReadLog* outer_;
    std::vector<std::filesystem::path> files_;
};

}  // namespace turncoat
