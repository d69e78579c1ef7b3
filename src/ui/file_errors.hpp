// Shows what has gone wrong with a file.
#pragma once

#include <filesystem>

#include "profile/save_file.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// What a message says is wrong with a file, without the path that it starts with, which would leave no room on screen.
std::string_view reason_in(std::string_view message, const std::filesystem::path& path);

/// Shows the line of the screen's "trouble" layer that says what has gone wrong, if anything has.
void show_save_error(SaveError save_error, Screen& screen);
/// The same, for the scores.
void show_save_error(const Services& services, Screen& screen);

}  // namespace turncoat
