#include "profile/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

#include "core/error.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

constexpr int settings_version = 1;
constexpr const char* file_name = "settings.toml";

// No value can spoil the file, since each is judged by itself.
void accept_any_toml(std::string_view /*text*/, const std::string& /*file*/) {}

/// There is one of these for each type of option. It returns what would be right, if the value is not.
std::string_view read_value(const toml::node& node, bool& option) {
    if (!node.is_boolean()) return "true or false";
    option = node.as_boolean()->get();
    return {};
}

std::string_view read_value(const toml::node& node, std::string& option) {
    if (!node.is_string()) return "text";
    option = node.as_string()->get();
    return {};
}

}  // namespace

Settings::Settings(const std::filesystem::path& data_folder)
    : file_(data_folder / file_name, settings_version, accept_any_toml) {
    const toml::table stored = toml::parse(file_.text());
    for_each_setting([&](std::string_view name, auto member) {
        const toml::node* node = stored.get(name);
        if (!node) return;
        const std::string_view expected = read_value(*node, options_.*member);
        if (expected.empty()) return;
        const Location where{to_utf8(data_folder / file_name), static_cast<int>(node->source().begin.line)};
        bad_values_.emplace_back(Error(where, fmt::format("'{}' should be {}", name, expected)).what());
    });
    saved_ = options_;
}

void Settings::set(const Options& options) {
    options_ = options;
    const bool saved = file_.update([this](std::string_view text) {
        toml::table stored = toml::parse(text);
        stored.erase("version");
        stored.erase("end");
        for_each_setting([&](std::string_view name, auto member) {
            if (options_.*member != saved_.*member) stored.insert_or_assign(name, options_.*member);
        });
        std::ostringstream written;
        written << stored << '\n';
        return written.str();
    });
    if (saved) saved_ = options_;
}

}  // namespace turncoat
