#include "profile/settings_document.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <sstream>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/toml_depth.hpp"
#include "core/toml_writer.hpp"

namespace turncoat {
namespace {

using Kind = SettingsLine::Kind;

constexpr std::size_t most_lines_in_a_value = 64;

// No-break and ideographic spaces come with text that is pasted from a web page or typed through an input method.
std::string_view without_blanks(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\n", "\u00a0", "\u3000"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::size_t find_outside_quotes(std::string_view text, std::string_view signs) {
    std::size_t at = 0;
    while (at < text.size() && signs.find(text[at]) == std::string_view::npos) {
        at += text[at] == '"' || text[at] == '\'' ? toml_string_length(text.substr(at)) : 1;
    }
    return at;
}

std::string_view code_of(std::string_view line) {
    return without_blanks(line.substr(0, find_outside_quotes(line, "#")));
}

std::string dotted_name(std::string_view text) {
    std::string name(without_blanks(text));
    std::erase_if(name, [](char letter) { return std::string_view("[]\"' \t").find(letter) != std::string::npos; });
    return name;
}

std::vector<std::string> lines_of(std::string_view bytes) {
    std::vector<std::string> lines;
    std::istringstream text(decode_file(bytes));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
}

/// Takes in the lines that follow, if they complete its value. Returns how many.
std::size_t continue_value(SettingsLine& statement, std::span<const std::string> following) {
    if (!statement.value.starts_with('[') && !statement.value.starts_with('{')) return 0;
    SettingsLine longer = statement;
    for (std::size_t i = 0; i < std::min(following.size(), most_lines_in_a_value); ++i) {
        longer.value.append("\n").append(code_of(following[i]));
        longer.text.append("\n").append(following[i]);
        if (!parse_toml_value(longer.value)) continue;
        statement = longer;
        return i + 1;
    }
    return 0;
}

SettingsLine read_line(const std::string& line) {
    const std::string_view code = code_of(line);
    SettingsLine statement{.text = line};
    if (code.empty()) return statement;
    statement.comment = line.substr(static_cast<std::size_t>(code.data() - line.data()) + code.size());
    const std::size_t sign = find_outside_quotes(code, "=:");
    if (sign < code.size()) {
        statement.kind = Kind::assignment;
        statement.key = dotted_name(code.substr(0, sign));
        statement.value = without_blanks(code.substr(sign + 1));
        statement.valid = code[sign] == '=';
    } else if (code.starts_with('[')) {
        statement.kind = Kind::header;
        statement.table = dotted_name(code);
        statement.valid = code.ends_with(']');
    } else {
        statement.kind = Kind::unreadable;
    }
    return statement;
}

void assign(SettingsLine& statement, const std::string& value) {
    statement.value = value;
    statement.text = statement.key + " = " + value + statement.comment;
}

// An inline table becomes a statement for each of its values, so that each can be changed by itself.
void add_flattened(const SettingsLine& whole, const toml::table& table, std::vector<SettingsLine>& statements) {
    for (const auto& [key, node] : table) {
        SettingsLine part = whole;
        part.key += "." + std::string(key.str());
        if (node.is_table()) {
            add_flattened(part, *node.as_table(), statements);
        } else {
            assign(part, to_toml(node));
            statements.push_back(part);
        }
    }
}

}  // namespace

std::optional<toml::table> parse_toml_value(std::string_view text) {
    try {
        const std::string line = "value = " + std::string(text);
        check_toml_depth(line, {});
        toml::table table = toml::parse(line);
        if (table.size() == 1) return table;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

SettingsDocument::SettingsDocument(std::string_view bytes) {
    const std::vector<std::string> lines = lines_of(bytes);
    std::string table;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SettingsLine statement = read_line(lines[i]);
        statement.line = static_cast<int>(i) + 1;
        if (statement.kind == Kind::header) table = statement.table == "end" ? "" : statement.table;
        statement.table = table;

        const std::optional<toml::table> value = parse_toml_value(statement.value);
        if (statement.kind == Kind::assignment && !value)
            i += continue_value(statement, std::span(lines).subspan(i + 1));
        if (value && (*value)["value"].is_table()) {
            add_flattened(statement, *(*value)["value"].as_table(), statements);
        } else {
            statements.push_back(std::move(statement));
        }
    }
}

void SettingsDocument::set(std::string_view path, const std::string& value) {
    const auto has_path = [path](const SettingsLine& other) {
        return other.kind == Kind::assignment && other.path() == path;
    };
    const auto backwards = std::views::reverse(statements);
    const auto last = std::ranges::find_if(backwards, has_path);
    if (last != backwards.end()) {
        assign(*last, value);
        const auto kept = std::prev(last.base());
        statements.erase(std::remove_if(statements.begin(), kept, has_path), kept);
        return;
    }
    const std::size_t dot = path.rfind('.');
    SettingsLine added{.kind = Kind::assignment,
                       .table = std::string(path.substr(0, dot == std::string_view::npos ? 0 : dot)),
                       .key = std::string(path.substr(dot + 1))};
    assign(added, value);
    const auto neighbour = std::ranges::find_if(backwards, [&added](const SettingsLine& other) {
        return other.kind == Kind::assignment && other.table == added.table && other.key != "version";
    });
    statements.insert(neighbour == backwards.end() ? statements.end() : neighbour.base(), added);
}

void SettingsDocument::erase(std::string_view path) {
    std::erase_if(statements,
                  [path](const SettingsLine& other) { return other.kind == Kind::assignment && other.path() == path; });
}

std::string SettingsDocument::body() const {
    std::vector<std::string> tables{""};
    for (const SettingsLine& statement : statements) {
        if (std::ranges::count(tables, statement.table) == 0) tables.push_back(statement.table);
    }
    std::string body;
    for (const std::string& table : tables) {
        std::string header = "[" + table + "]";
        std::string lines;
        for (const SettingsLine& statement : statements) {
            if (statement.table != table || statement.path() == "version") continue;
            if (statement.kind == Kind::header) {
                header += statement.comment;
            } else {
                lines += statement.text + '\n';
            }
        }
        if (without_blanks(lines).empty()) continue;
        if (!body.empty()) body += '\n';
        if (!table.empty()) body += header + '\n';
        body.append(without_blanks(lines)).append("\n");
    }
    return body;
}

}  // namespace turncoat
