// The only file of this layer that includes toml++, which is slow to compile.
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "content/parse/config_value.hpp"
#include "content/parse/toml_advice.hpp"

namespace turncoat {
namespace {

ConfigValue convert(const toml::node& node, std::string_view key, const std::string& file) {
    ConfigValue value{.where = {file, static_cast<int>(node.source().begin.line)}, .key = std::string(key)};
    if (const toml::table* table = node.as_table()) {
        for (const auto& [name, item] : *table) value.items.push_back(convert(item, name.str(), file));
        // toml++ sorts by name, but the order of a file is the order that its author meant.
        std::ranges::sort(value.items, {}, [](const ConfigValue& item) { return std::tie(item.where.line, item.key); });
    } else if (const toml::array* array = node.as_array()) {
        value.type = ConfigValue::Type::list;
        for (const toml::node& item : *array) value.items.push_back(convert(item, key, file));
    } else if (node.is_boolean()) {
        value.type = ConfigValue::Type::flag;
        value.number = node.value_or(false) ? 1 : 0;
    } else if (node.is_number()) {
        value.type = ConfigValue::Type::number;
        value.number = node.is_integer() ? static_cast<double>(node.value_or(std::int64_t{0})) : node.value_or(0.0);
    } else if (node.is_string()) {
        value.type = ConfigValue::Type::text;
        value.text = node.value_or(std::string());
    } else {
        value.fail("'" + value.key + "' is a date or a time; put it in quotes if it is meant as text");
    }
    return value;
}

}  // namespace

ConfigValue parse_toml(std::string_view bytes, const std::string& file) {
    const std::string text = strict_toml(bytes, file);
    try {
        ConfigValue root = convert(toml::parse(text), "", file);
        root.where.line = 0;
        return root;
    } catch (const toml::parse_error& error) {
        const auto number = static_cast<int>(error.source().begin.line);
        std::istringstream lines(text);
        std::string line;
        for (int read = 0; read < number; ++read) std::getline(lines, line);
        throw Error({file, number},
                    explain_toml_slip(line, error.description()).value_or(std::string(error.description())));
    }
}

}  // namespace turncoat
