#include "ui/file_errors.hpp"

#include "core/file.hpp"
#include "session/player_files.hpp"

namespace turncoat {

std::string_view reason_in(std::string_view message, const std::filesystem::path& path) {
    if (const std::string file = to_utf8(path); message.starts_with(file)) message.remove_prefix(file.size());
    return message.substr(std::min(message.find_first_not_of(":/ "), message.size()));
}

void show_trouble(Trouble trouble, Screen& screen) {
    screen["trouble"].show_only(word_for(trouble));
}

void show_trouble(const Services& services, Screen& screen) {
    show_trouble(services.player ? services.player->scores.trouble() : Trouble::none, screen);
}

}  // namespace turncoat
