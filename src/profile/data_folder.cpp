#include "profile/data_folder.hpp"

#include <cstdlib>

namespace turncoat {
namespace {

std::filesystem::path variable(const std::filesystem::path& name) {
#ifdef _WIN32
    // The narrow environment cannot hold a user name from outside the system's code page.
    const wchar_t* value = _wgetenv(name.c_str());
#else
    const char* value = std::getenv(name.c_str());
#endif
    return value ? value : std::filesystem::path();
}

#if defined(_WIN32)
constexpr System this_system = System::windows;
#elif defined(__APPLE__)
constexpr System this_system = System::macos;
#else
constexpr System this_system = System::freedesktop;
#endif

}  // namespace

std::filesystem::path data_folder_on(System system, const HomeVariables& variables) {
    switch (system) {
        case System::freedesktop:
            // The XDG specification says to ignore a relative path.
            if (variables.xdg_data_home.has_root_directory()) return variables.xdg_data_home / "turncoat";
            if (!variables.home.empty()) return variables.home / ".local/share/turncoat";
            break;
        case System::windows:
            if (!variables.appdata.empty()) return variables.appdata / "Turncoat";
            break;
        case System::macos:
            if (!variables.home.empty()) return variables.home / "Library/Application Support/Turncoat";
            break;
    }
    return "turncoat-data";
}

std::filesystem::path default_data_folder() {
    return data_folder_on(
        this_system,
        {.home = variable("HOME"), .xdg_data_home = variable("XDG_DATA_HOME"), .appdata = variable("APPDATA")});
}

}  // namespace turncoat
