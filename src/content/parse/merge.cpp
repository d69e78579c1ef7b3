#include "content/parse/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "content/parse/table_reader.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

std::string write_value(const ConfigValue& value) {
    if (value.type == ConfigValue::Type::flag) return value.as_flag() ? "true" : "false";
    if (value.type == ConfigValue::Type::number) return fmt::format("{}", value.number);
    if (value.type == ConfigValue::Type::text) return toml_string(value.text);

    const bool list = value.type == ConfigValue::Type::list;
    std::vector<std::string> items;
    items.reserve(value.items.size());
    for (const ConfigValue& item : value.items)
        items.push_back((list ? "" : toml_string(item.key) + " = ") + write_value(item));
    return fmt::format("{}{}{}", list ? '[' : '{', fmt::join(items, ", "), list ? ']' : '}');
}

// Tables stay in order, since the order of kinds is part of every hash.
std::string write_table(const ConfigValue& table, const std::string& prefix = "") {
    std::string keys;
    std::string tables;
    for (const ConfigValue& item : table.items) {
        const std::string key = toml_string(item.key);
        if (item.type == ConfigValue::Type::table) {
            tables += fmt::format("\n[{}{}]\n{}", prefix, key, write_table(item, prefix + key + "."));
        } else {
            keys += fmt::format("{} = {}\n", key, write_value(item));
        }
    }
    return keys + tables;
}

void flatten(const ConfigValue& value, const std::string& key, ListsAre lists,
             std::map<std::string, std::string>& all) {
    const bool list = value.type == ConfigValue::Type::list;
    if (value.type != ConfigValue::Type::table && (!list || lists == ListsAre::values)) {
        all[key] = write_value(value);
        return;
    }
    // An empty table may mean something, as [friendly] does.
    if (value.items.empty() && lists == ListsAre::opened) all[key];
    for (std::size_t i = 0; i < value.items.size(); ++i)
        flatten(value.items[i], (key.empty() ? key : key + '.') + (list ? std::to_string(i) : value.items[i].key),
                lists, all);
}

}  // namespace

void merge_into(ConfigValue& below, const ConfigValue& above) {
    if (below.type != ConfigValue::Type::table || above.type != ConfigValue::Type::table) {
        below = above;
        return;
    }
    // What is wrong with the table as a whole is the mod's doing.
    below.where = above.where;
    for (const ConfigValue& item : above.items) {
        const auto same = std::ranges::find(below.items, item.key, &ConfigValue::key);
        if (same == below.items.end()) {
            below.items.push_back(item);
        } else {
            merge_into(*same, item);
        }
    }
}

std::string to_versioned_toml(const ConfigValue& table) {
    return fmt::format("version = {}\n{}", format_version, write_table(table));
}

std::map<std::string, std::string> flattened(const ConfigValue& table, ListsAre lists) {
    std::map<std::string, std::string> all;
    flatten(table, "", lists, all);
    return all;
}

MergedToml read_merged(const Vfs& files, const std::string& path, Diagnostics* diagnostics) {
    std::vector<Vfs> layers = files.layers();
    std::erase_if(layers, [&path](const Vfs& layer) { return !layer.exists(path); });
    if (layers.empty()) layers.push_back(files);  // To be told that it is missing.

    MergedToml merged{.table = {.where = {files.describe(path)}}};
    for (const Vfs& layer : layers) {
        const bool read = try_collect(diagnostics, [&] {
            const std::string bytes = layer.read(path);
            const ConfigValue table = parse_versioned(bytes, layer.describe(path));
            if (merged.source.empty()) {
                merged.table = table;
                merged.source = bytes;
                return;
            }
            const std::string before = write_table(merged.table);
            merge_into(merged.table, table);
            const std::string after = write_table(merged.table);
            if (after.size() + before.size() > content_limits::toml_bytes) table.fail("is too large to be merged");
            if (after != before) merged.source = to_versioned_toml(merged.table);
        });
        merged.whole = merged.whole && read;
    }
    merged.table.report_to(diagnostics);
    return merged;
}

}  // namespace turncoat
