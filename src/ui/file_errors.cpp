#include "ui/file_errors.hpp"

#include "core/file.hpp"
#include "session/player_files.hpp"

namespace turncoat {

std::string_view reason_in(std::string_view message, const std::filesystem::path& path) {
    if (const std::string file = to_utf8(path); message.starts_with(file)) message.remove_prefix(file.size());
    return message.substr(std::min(message.find_first_not_of(":/ "), message.size()));
}

void show_save_error(SaveError save_error, Screen& screen) {
    screen["trouble"].show_only(word_for(save_error));
}

void show_save_error(const Services& services, Screen& screen) {
    show_save_error(services.player ? services.player->scores.save_error() : SaveError::none, screen);
}

}  // namespace turncoat
