#include "profile/settings_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/toml_writer.hpp"
#include "profile/settings_document.hpp"

namespace turncoat {
namespace {

constexpr int settings_version = 1;
constexpr std::size_t largest_settings = std::size_t{1} << 20U;
constexpr std::string_view controls_prefix = "controls.";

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

std::string read_value(const toml::node& node, int& option, IntRange values) {
    const std::int64_t number = node.value_exact<std::int64_t>().value_or(values.least - 1);
    if (number < values.least || number > values.most || (values.exact && number % values.step != 0)) {
        const std::string kind = values.exact ? fmt::format("a multiple of {}", values.step) : "a whole number";
        return fmt::format("{} from {} to {}", kind, values.least, values.most);
    }
    option = static_cast<int>(number);
    return {};
}

std::string read_value(const toml::node& node, std::vector<std::string>& names, NameList /*values*/) {
    const toml::array* list = node.as_array();
    if (list == nullptr || !std::ranges::all_of(*list, &toml::node::is_string)) return "a list of names in quotes";
    names.clear();
    for (const toml::node& item : *list) names.push_back(item.value_or(std::string()));
    return {};
}

/// The text, and then the TOML that someone who typed `False`, `40%` or `deutan` may have meant by it.
/// The option's kind picks one.
std::vector<std::string> likely_meanings(const std::string& text) {
    std::string_view typed = text;
    for (const std::string_view sign : {";", ",", "%", " ", "\"", "'", "“", "”", "„", "‘", "’"}) {
        if (typed.starts_with(sign)) typed.remove_prefix(sign.size());
        if (typed.ends_with(sign)) typed.remove_suffix(sign.size());
    }
    if (typed.empty() || typed.starts_with('[')) return {text};
    const std::string word = lower_case(typed);
    const bool on = word == "on" || word == "yes";
    const bool off = word == "off" || word == "no";
    return {text, on || off ? fmt::to_string(on) : word, toml_string(typed), toml_string(word)};
}

std::string written(const auto& value) {
    return to_toml(toml::value(value));
}

std::string written(const std::vector<std::string>& names) {
    return to_toml(toml_array(names));
}

std::vector<std::string> setting_names() {
    std::vector<std::string> names;
    for_each_setting([&](std::string_view name, auto /*member*/, auto /*values*/) { names.emplace_back(name); });
    return names;
}

// A line that is added at the end of the file lands in its last table, but it is plain which setting it means.
SettingsDocument open_settings(std::string_view bytes) {
    SettingsDocument document(bytes);
    const std::vector<std::string> names = setting_names();
    for (SettingsLine& statement : document.statements) {
        // Rewind is both an option and a control.
        const bool control = statement.path().starts_with(controls_prefix) && statement.value.starts_with('[') &&
                             !statement.key.starts_with("mod");
        if (!control && std::ranges::count(names, statement.key) > 0) statement.table.clear();
    }
    return document;
}

class SettingsReader {
public:
    explicit SettingsReader(const std::string& file) : file_(file) {}

    void read(const SettingsLine& statement) {
        if (statement.kind == SettingsLine::Kind::unreadable) {
            report(statement, "this line was skipped; a setting looks like: volume = 80");
        } else if (statement.kind == SettingsLine::Kind::header && !statement.valid) {
            report(statement, "the closing ']' is missing");
        } else if (statement.kind == SettingsLine::Kind::assignment && statement.path() != "version") {
            read_assignment(statement);
        }
    }

    StoredSettings settings;

private:
    void read_assignment(const SettingsLine& statement) {
        const std::string path = statement.path();
        bool known = path.starts_with(controls_prefix);
        if (std::vector<std::string> names; known && read_into(names, NameList{}, statement)) {
            settings.options.controls[path.substr(controls_prefix.size())] = names;
        }
        for_each_setting([&](std::string_view name, auto member, auto values) {
            if (name != path) return;
            known = true;
            read_into(settings.options.*member, values, statement);
        });
        if (!known) report(statement, unknown("setting", path, setting_names()));
    }

    /// Returns whether the option has been set.
    bool read_into(auto& option, auto values, const SettingsLine& statement) {
        const std::string path = statement.path();
        for (const std::string& text : likely_meanings(statement.value)) {
            const std::optional<toml::table> parsed = parse_toml_value(text);
            if (!parsed || !read_value(*parsed->get("value"), option, values).empty()) continue;
            if (text != statement.value || !statement.valid) {
                report(statement, fmt::format("this was read as {} = {}; write it that way", statement.key, text));
            }
            if (const int earlier = std::exchange(lines_[path], statement.line); earlier > 0) {
                report(statement, fmt::format("'{}' is also set on line {}; this later line is used", path, earlier));
            }
            return true;
        }
        report(statement, fmt::format("'{}' should be {}", path, read_value(toml::table(), option, values)));
        return false;
    }

    void report(const SettingsLine& statement, std::string_view problem) {
        settings.mistakes.emplace_back(Error({file_, statement.line}, problem).what());
    }

    const std::string& file_;
    std::map<std::string, int> lines_;  ///< Where each setting was last read.
};

std::int64_t version_of_settings(std::string_view bytes, const std::string& file) {
    if (bytes.size() > largest_settings) throw Error({file}, "is too large: the limit is 1 MiB");
    if (decode_file(bytes).find('\0') != std::string::npos) throw Error({file}, "is not text");
    const std::vector<SettingsLine> statements = SettingsDocument(bytes).statements;
    const auto has = [&](SettingsLine::Kind kind) {
        return std::ranges::count(statements, kind, &SettingsLine::kind) > 0;
    };
    const auto mentions = [bytes](const std::string& name) { return bytes.find(name) != std::string_view::npos; };
    if (has(SettingsLine::Kind::unreadable) && !has(SettingsLine::Kind::assignment) &&
        std::ranges::none_of(setting_names(), mentions)) {
        throw Error({file}, "holds no settings");
    }
    const auto version = std::ranges::find(statements, "version", &SettingsLine::path);
    const std::optional<toml::table> value = parse_toml_value(version == statements.end() ? "" : version->value);
    return value ? (*value)["value"].value_or(std::int64_t{1}) : 1;
}

}  // namespace

SaveFile::Format settings_format() {
    return {settings_version, version_of_settings};
}

StoredSettings read_settings(std::string_view bytes, const std::string& file) {
    SettingsReader reader(file);
    for (const SettingsLine& statement : open_settings(bytes).statements) reader.read(statement);
    return reader.settings;
}

std::string write_settings(std::string_view stored, const Options& before, const Options& now) {
    SettingsDocument document = open_settings(stored);
    for_each_setting([&](std::string_view name, auto member, auto /*values*/) {
        if (now.*member != before.*member) document.set(name, written(now.*member));
    });
    for (const auto& [name, names] : before.controls) {
        if (!now.controls.contains(name)) document.erase(std::string(controls_prefix) + name);
    }
    for (const auto& [name, names] : now.controls) {
        if (!before.controls.contains(name) || before.controls.at(name) != names) {
            document.set(std::string(controls_prefix) + name, written(names));
        }
    }
    return document.body();
}

}  // namespace turncoat
