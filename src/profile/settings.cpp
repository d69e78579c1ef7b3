#include "profile/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/error.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

constexpr int settings_version = 1;
constexpr const char* file_name = "settings.toml";
constexpr std::string_view controls_key = "controls";

// No value can spoil the file, since each is judged by itself.
void accept_any_toml(std::string_view /*text*/, const std::string& /*file*/) {}

/// There is one of these for each kind of option. It returns what would be right, if the value is not.
std::string read_value(const toml::node& node, bool& option, OnOrOff /*values*/) {
    if (!node.is_boolean()) return "true or false";
    option = node.as_boolean()->get();
    return {};
}

std::string read_value(const toml::node& node, std::string& option, AnyText /*values*/) {
    if (!node.is_string()) return "text";
    option = node.as_string()->get();
    return {};
}

std::string read_value(const toml::node& node, std::string& option, OneOf values) {
    const std::string name = node.value_or(std::string());
    if (std::ranges::count(values.names, name) == 0) return fmt::format("one of {}", fmt::join(values.names, ", "));
    option = name;
    return {};
}

std::string read_value(const toml::node& node, int& option, Steps values) {
    const std::int64_t number = node.value_exact<std::int64_t>().value_or(values.least - 1);
    if (number < values.least || number > values.most || (values.exact && number % values.step != 0)) {
        const std::string kind = values.exact ? fmt::format("a multiple of {}", values.step) : "a whole number";
        return fmt::format("{} from {} to {}", kind, values.least, values.most);
    }
    option = static_cast<int>(number);
    return {};
}

void read_controls(const toml::table& table, const std::string& prefix, Rebindings& controls, const auto& reject) {
    for (const auto& [key, node] : table) {
        const std::string name = prefix + std::string(key.str());
        const toml::array* list = node.as_array();
        if (node.is_table()) {
            read_controls(*node.as_table(), name + ".", controls, reject);
        } else if (list != nullptr && std::ranges::all_of(*list, &toml::node::is_string)) {
            std::vector<std::string>& names = controls[name];
            for (const toml::node& item : *list) names.push_back(item.value_or(std::string()));
        } else {
            reject(node, fmt::format("{}.{}", controls_key, name), "a list of names in quotes");
        }
    }
}

/// Puts the list at a dotted path, or with none takes away what is there, and any table that this leaves empty.
void store_control(toml::table& table, std::string_view path, const std::vector<std::string>* names) {
    const std::size_t dot = path.find('.');
    const std::string_view key = path.substr(0, dot);
    if (dot != std::string_view::npos) {
        if (!table[key].is_table()) table.insert_or_assign(key, toml::table());
        toml::table& inner = *table[key].as_table();
        store_control(inner, path.substr(dot + 1), names);
        if (inner.empty()) table.erase(key);
    } else if (names) {
        toml::array list;
        for (const std::string& name : *names) list.push_back(name);
        table.insert_or_assign(key, std::move(list));
    } else {
        table.erase(key);
    }
}

void store_controls(toml::table& stored, const Rebindings& before, const Rebindings& now) {
    const auto path_of = [](const std::string& name) { return fmt::format("{}.{}", controls_key, name); };
    for (const auto& [name, names] : before) {
        if (!now.contains(name)) store_control(stored, path_of(name), nullptr);
    }
    for (const auto& [name, names] : now) {
        if (!before.contains(name) || before.at(name) != names) store_control(stored, path_of(name), &names);
    }
}

}  // namespace

Settings::Settings(const std::filesystem::path& data_folder)
    : file_(data_folder / file_name, settings_version, accept_any_toml) {
    const auto reject = [&](const toml::node& node, std::string_view name, std::string_view expected) {
        const Location where{to_utf8(data_folder / file_name), static_cast<int>(node.source().begin.line)};
        bad_values_.emplace_back(Error(where, fmt::format("'{}' should be {}", name, expected)).what());
    };
    const toml::table stored = toml::parse(file_.text());
    for_each_setting([&](std::string_view name, auto member, auto values) {
        const toml::node* node = stored.get(name);
        if (!node) return;
        const std::string expected = read_value(*node, options_.*member, values);
        if (!expected.empty()) reject(*node, name, expected);
    });
    if (const toml::table* controls = stored[controls_key].as_table()) {
        read_controls(*controls, "", options_.controls, reject);
    } else if (const toml::node* node = stored.get(controls_key)) {
        reject(*node, controls_key, "a table");
    }
    saved_ = options_;
}

void Settings::set(const Options& options) {
    options_ = options;
    if (options_ == saved_) return;
    const bool saved = file_.update([this](std::string_view text) {
        toml::table stored = toml::parse(text);
        stored.erase("version");
        stored.erase("end");
        for_each_setting([&](std::string_view name, auto member, auto /*values*/) {
            if (options_.*member != saved_.*member) stored.insert_or_assign(name, options_.*member);
        });
        store_controls(stored, saved_.controls, options_.controls);
        std::ostringstream written;
        written << stored << '\n';
        return written.str();
    });
    if (saved) saved_ = options_;
}

}  // namespace turncoat
