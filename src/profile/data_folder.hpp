// Where the player's files live on each system.
#pragma once

#include <cstdint>
#include <filesystem>

namespace turncoat {

enum class System : std::uint8_t { freedesktop, windows, macos };

/// The environment variables that decide the folder. One that is not set is empty.
struct HomeVariables {
    std::filesystem::path home;
    std::filesystem::path xdg_data_home;
    std::filesystem::path appdata;
};

/// The system's usual place, or `turncoat-data` in the working folder for a user with no home.
std::filesystem::path data_folder_on(System system, const HomeVariables& variables);

/// The folder for this system and this user. It is not created until something is saved.
std::filesystem::path default_data_folder();

}  // namespace turncoat
