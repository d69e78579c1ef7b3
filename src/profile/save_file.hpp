// One of the player's TOML files, kept so that no crash, full disk or second copy of the game loses what is in it.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace turncoat {

/// What can go wrong with one of the player's files. None of it stops the game.
enum class SaveError : std::uint8_t {
    none,
    restored_from_backup,  ///< The file was damaged or gone, and the backup took its place.
    damaged,               ///< The file was damaged, and there was no backup to use.
    newer_version,         ///< A newer game wrote the file, so this one neither reads nor changes it.
    not_saved,             ///< The disk is full or read-only.
};

/// What the screens and the strings file call it.
constexpr std::string_view word_for(SaveError save_error) {
    constexpr std::array words{"none", "restored", "damaged", "newer", "not-saved"};
    return words[static_cast<std::size_t>(save_error)];
}

/// It is saved with `version = N` first and `[end]` last: TOML that is cut short is often still valid, and only the
/// missing close gives it away. Beside FILE lie FILE.bak, FILE.lock, and any FILE.damaged-N that was set aside.
/// Nothing here throws. What went wrong in the latest load or update is in `save_error()`.
class SaveFile {
public:
    /// Throws an Error, naming `file`, if the text is TOML but not what this file should hold.
    using Check = std::function<void(std::string_view text, const std::string& file)>;
    /// Given the stored text, returns the new one without its version and its close.
    using Change = std::function<std::string(std::string_view stored)>;

    struct Format {
        /// Throws an Error if the text is damaged or too new.
        void verify(std::string_view text, const std::string& file) const;

        int version = 1;  ///< The newest that can be read, and the one that is written.
        /// Throws an Error, naming `file`, if the text is damaged.
        std::function<std::int64_t(std::string_view text, const std::string& file)> version_of;
    };

    /// For a file that only the game writes: valid TOML, with its version and its close.
    static Format strict(int version, Check check);

    /// Loads the file. The disk is written to only if the file needs repair.
    SaveFile(std::filesystem::path path, Format format);

    /// The last sound text that was read or written, or nothing if there has been none.
    const std::string& text() const { return text_; }

    /// Reads the file again, changes it and writes it, with other copies of the game locked out meanwhile.
    /// Calls `change` exactly once, even if nothing can be saved. Returns whether the file holds the result.
    bool update(const Change& change);

    SaveError save_error() const { return save_error_; }
    /// The file and the cause, for standard error.
    const std::string& error_detail() const { return error_detail_; }

private:
    enum class Condition : std::uint8_t { missing, sound, damaged, newer };
    struct Reading {
        Condition condition = Condition::missing;
        std::string text;
        std::string problem;
    };

    std::filesystem::path beside(std::string_view suffix) const;
    Reading inspect(const std::filesystem::path& path) const;
    bool is_cut_from_backup(std::string_view text) const;
    Reading judge(std::string text, const std::string& file) const;
    void load();
    void store(const std::filesystem::path& path, const std::string& text);
    void set_aside(const std::filesystem::path& path);
    void repair();
    void report(SaveError save_error, std::string detail);

    std::filesystem::path path_;
    Format format_;
    std::string text_;
    SaveError save_error_ = SaveError::none;
    std::string error_detail_;
};

}  // namespace turncoat
