#include "content/parse/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "content/parse/table_reader.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

void lay_over(Value& below, const Value& above) {
    if (below.type != Value::Type::table || above.type != Value::Type::table) {
        below = above;
        return;
    }
    // What is wrong with the table as a whole is the mod's doing.
    below.where = above.where;
    for (const Value& item : above.items) {
        const auto same = std::ranges::find(below.items, item.key, &Value::key);
        if (same == below.items.end()) {
            below.items.push_back(item);
        } else {
            lay_over(*same, item);
        }
    }
}

std::string spell(const Value& value) {
    if (value.type == Value::Type::flag) return value.as_flag() ? "true" : "false";
    if (value.type == Value::Type::number) return fmt::format("{}", value.number);
    if (value.type == Value::Type::text) return toml_string(value.text);

    const bool list = value.type == Value::Type::list;
    std::vector<std::string> items;
    items.reserve(value.items.size());
    for (const Value& item : value.items) items.push_back((list ? "" : toml_string(item.key) + " = ") + spell(item));
    return fmt::format("{}{}{}", list ? '[' : '{', fmt::join(items, ", "), list ? ']' : '}');
}

// Tables stay in order, since the order of kinds is part of every hash.
std::string spell_table(const Value& table, const std::string& prefix = "") {
    std::string keys;
    std::string tables;
    for (const Value& item : table.items) {
        const std::string key = toml_string(item.key);
        if (item.type == Value::Type::table) {
            tables += fmt::format("\n[{}{}]\n{}", prefix, key, spell_table(item, prefix + key + "."));
        } else {
            keys += fmt::format("{} = {}\n", key, spell(item));
        }
    }
    return keys + tables;
}

}  // namespace

MergedToml read_merged(const Files& files, const std::string& path, Problems* problems) {
    std::vector<Files> layers = files.layers();
    std::erase_if(layers, [&path](const Files& layer) { return !layer.exists(path); });
    if (layers.empty()) layers.push_back(files);  // To be told that it is missing.

    MergedToml merged{.table = {.where = {files.describe(path)}}};
    for (const Files& layer : layers) {
        const bool read = attempt(problems, [&] {
            const std::string bytes = layer.read(path);
            const Value table = parse_versioned(bytes, layer.describe(path));
            if (merged.source.empty()) {
                merged.table = table;
                merged.source = bytes;
                return;
            }
            const std::string before = spell_table(merged.table);
            lay_over(merged.table, table);
            const std::string after = spell_table(merged.table);
            if (after.size() + before.size() > content_limits::toml_bytes) table.fail("is too large to be merged");
            if (after != before) merged.source = fmt::format("version = {}\n{}", format_version, after);
        });
        merged.whole = merged.whole && read;
    }
    merged.table.report_to(problems);
    return merged;
}

}  // namespace turncoat
