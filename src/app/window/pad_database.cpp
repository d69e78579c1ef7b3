#include "app/window/pad_database.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/file.hpp"

namespace turncoat {

void load_pad_database(PlayerFiles& player, InputSystem& devices) {
    // A file of some other kind would have a complaint for every line.
    constexpr std::size_t most_complaints = 10;
    const std::filesystem::path file = player.mods_folder.parent_path() / "gamecontrollerdb.txt";
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return;
    try {
        std::vector<std::string> mistakes = devices.add_mappings(read_file(file), to_utf8(file));
        mistakes.resize(std::min(mistakes.size(), most_complaints));
        for (const std::string& mistake : mistakes) player.complain(mistake);
    } catch (const Error& error) {
        player.complain(error.what());
    }
}

}  // namespace turncoat
