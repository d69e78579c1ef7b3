#include "app/window/file_notifications.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/file.hpp"
#include "platform/input/rebinding.hpp"
#include "session/player_archive.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

/// An error begins with a whole path, which would leave a toast no room for the cause.
std::string without_folder(const std::string& error, const fs::path& folder) {
    const std::string start = to_utf8(folder / "");
    return error.starts_with(start) ? error.substr(start.size()) : error;
}

fs::path free_name_in(const fs::path& folder) {
    const std::string day = today();
    for (int number = 1;; ++number) {
        fs::path path = folder / fmt::format("turncoat-{}-{:03}.png", day, number);
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(path, ignored))) return path;
    }
}

}  // namespace

Toast::Message take_screenshot(const Display& display, PlayerFiles& player, const Strings& strings, WebPage* page) {
    const fs::path file = free_name_in(player.screenshots_folder);
    try {
        std::error_code error;
        fs::create_directories(player.screenshots_folder, error);
        if (error) throw Error({to_utf8(file)}, "cannot be written: " + error.message());
        display.save_png(file);
        if (page) {
            page->download(to_utf8(file.filename()), read_file(file));
            fs::remove(file, error);
        }
        return {Toast::Tone::good, strings["toast.screenshot-saved"], to_utf8(page ? file.filename() : file)};
    } catch (const Error& error) {
        player.complain(error.what());
        return {Toast::Tone::bad, strings["toast.screenshot-failed"], without_folder(error.what(), file.parent_path())};
    }
}

Toast::Message export_for_player(PlayerFiles& player, const Strings& strings, WebPage* page) {
    const std::string name = fmt::format("turncoat-{}.zip", today());
    try {
        const std::string bytes = export_player(player);
        if (page) page->download(name, bytes);
        return {Toast::Tone::good, strings["toast.exported"],
                page ? name : to_utf8(add_file(player.folder / "exports" / name, bytes))};
    } catch (const Error& error) {
        player.complain(error.what());
        return {Toast::Tone::bad, strings["toast.export-failed"], without_folder(error.what(), player.folder)};
    }
}

void FileNotifier::look() {
    const std::array now{Item{"settings", player_.settings.save_error()},
                         Item{"progress", player_.progress.save_error()}, Item{"scores", player_.scores.save_error()}};
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (now[i].save_error != SaveError::none && now[i].save_error != seen_[i].save_error) untold_.push_back(now[i]);
    }
    seen_ = now;
}

std::vector<Toast::Message> FileNotifier::take_news(const Strings& strings) {
    std::vector<Toast::Message> news;
    if (!std::exchange(launch_told_, true)) {
        if (player_.recovered_a_run()) {
            news.push_back({Toast::Tone::good, strings["toast.recovered"], strings["toast.recovered-meaning"]});
        }
        std::vector<std::string> mistakes = player_.settings.mistakes();
        for (const std::string& message : mistakes_in(player_.settings.options().controls)) {
            player_.complain(mistakes.emplace_back(message));
        }
        if (!mistakes.empty()) {
            news.push_back(
                {Toast::Tone::bad, strings["toast.bad-setting"], without_folder(mistakes.front(), player_.folder)});
        }
    }
    look();
    for (const auto& [file, save_error] : std::exchange(untold_, {})) {
        const std::string table = fmt::format("toast.{}.", word_for(save_error));
        news.push_back({Toast::Tone::bad, strings[table + std::string(file)], strings[table + "meaning"]});
    }
    return news;
}

}  // namespace turncoat
