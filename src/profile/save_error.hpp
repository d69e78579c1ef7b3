// What can go wrong with one of the player's files. None of it stops the game.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace turncoat {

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

}  // namespace turncoat
