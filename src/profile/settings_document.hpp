// settings.toml as a list of statements. Each is parsed by itself, so one slip spoils no other line, and a save keeps
// the comments and the lines that the game does not understand.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

/// One line, or the several lines of a long list.
struct SettingsLine {
    enum class Kind : std::uint8_t { comment, header, assignment, unreadable };

    /// With its table: "controls.solo.keys.fire".
    std::string path() const { return table.empty() ? key : table + "." + key; }

    Kind kind = Kind::comment;
    int line = 0;
    std::string table{};  ///< Empty at the top of the file, and after `[end]`.
    std::string key{};
    std::string value{};    ///< As it was typed.
    std::string comment{};  ///< With the spaces before it.
    std::string text{};     ///< All of it, as it is written back.
    bool valid = true;      ///< As TOML.
};

/// A table whose one key is `value`, unless the text is not a TOML value.
std::optional<toml::table> parse_toml_value(std::string_view text);

class SettingsDocument {
public:
    explicit SettingsDocument(std::string_view bytes);

    /// Changes the last statement with that path and drops the earlier ones, or else adds one.
    void set(std::string_view path, const std::string& value);
    void erase(std::string_view path);

    /// Grouped by table, without the version and the `[end]`.
    std::string body() const;

    std::vector<SettingsLine> statements;
};

}  // namespace turncoat
