#include "profile/settings.hpp"

#include <utility>

#include "core/file.hpp"
#include "profile/settings_format.hpp"

namespace turncoat {

Settings::Settings(const std::filesystem::path& data_folder) : file_(data_folder / "settings.toml", settings_format()) {
    StoredSettings stored = read_settings(file_.text(), to_utf8(data_folder / "settings.toml"));
    options_ = saved_ = stored.options;
    mistakes_ = std::move(stored.mistakes);
}

void Settings::set(const Options& options) {
    options_ = options;
    save();
}

void Settings::save() {
    if (options_ == saved_) return;
    if (file_.update([this](std::string_view text) { return write_settings(text, saved_, options_); }))
        saved_ = options_;
}

}  // namespace turncoat
