#include "content/gameplay/hull_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/gameplay/loader.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

std::optional<ConfigValue> take_key(ConfigValue& table, std::string_view key) {
    const auto found = std::ranges::find(table.items, key, &ConfigValue::key);
    if (found == table.items.end()) return std::nullopt;
    ConfigValue value = std::move(*found);
    table.items.erase(found);
    return value;
}

// Such as "friendly", or "hostile.weapon".
bool remove_key(ConfigValue& table, std::string_view dotted) {
    const std::size_t dot = dotted.find('.');
    if (dot == std::string_view::npos) return take_key(table, dotted).has_value();
    const auto inner = std::ranges::find(table.items, dotted.substr(0, dot), &ConfigValue::key);
    return inner != table.items.end() && remove_key(*inner, dotted.substr(dot + 1));
}

class HullLineage {
public:
    HullLineage(const Vfs& files, std::span<const std::string> all) : files_(files), all_(all) {}

    ConfigValue whole(ConfigValue own, const std::string& path, std::size_t layer) {
        constexpr int most_ancestors = 100;
        const std::optional<ConfigValue> parent = take_key(own, "extends");
        if (!parent) return own;
        if (++ancestors_ > most_ancestors) parent->fail("these hulls extend each other in a circle");

        ConfigValue base = parent_table(*parent, path, layer);
        // Those that expedition.toml gives are not inherited either.
        for (const char* key : {"classes", "places"}) {
            if (normal_name(parent->text) != stem_of(path)) take_key(base, key);
        }
        const ConfigValue unwanted = take_key(own, "without").value_or(ConfigValue{.type = ConfigValue::Type::list});
        for (const ConfigValue& key : unwanted.as_list()) {
            if (!remove_key(base, key.as_text()))
                key.fail(fmt::format("'{}' has no '{}' to go without", parent->text, key.text));
        }
        merge_into(base, own);
        return base;
    }

private:
    ConfigValue parent_table(const ConfigValue& parent, const std::string& child, std::size_t child_layer) {
        const std::string name = normal_name(parent.as_text());
        const auto path = std::ranges::find(all_, name, stem_of);
        if (path == all_.end()) {
            std::vector<std::string> names(all_.size());
            std::ranges::transform(all_, names.begin(), stem_of);
            parent.fail(unknown("hull", name, names));
        }
        const std::optional<std::size_t> layer =
            *path == child ? files_.layer_with(*path, child_layer) : files_.layer_with(*path);
        if (!layer) parent.fail(fmt::format("neither the game nor an earlier mod has a '{}' to extend", name));
        const Vfs files = files_.layers()[*layer];
        return whole(parse_versioned(files.read(*path), files.describe(*path)), *path, *layer);
    }

    const Vfs& files_;
    std::span<const std::string> all_;
    int ancestors_ = 0;
};

}  // namespace

ConfigValue read_hull_file(Loader& loader, const std::string& path, std::span<const std::string> all) {
    std::string bytes = loader.files.read(path);
    ConfigValue file = parse_versioned(bytes, loader.files.describe(path));
    TableReader fields(file);
    const std::size_t layer = loader.files.layer_with(path).value_or(0);
    const auto lacks = [&](const char* key) { return fields.find(key) == nullptr && fields.slip_for(key) == nullptr; };
    if (fields.find("extends")) {
        file = HullLineage(loader.files, all).whole(file, path, layer);
        bytes = to_versioned_toml(file);
    } else if (lacks("hostile") && lacks("friendly") && loader.files.layer_with(path, layer)) {
        file.fail(fmt::format(
            "a ship's file replaces the game's whole; to change only these keys, add extends = \"{}\"", stem_of(path)));
    }
    loader.keep(path, std::move(bytes));
    file.report_to(loader.diagnostics);
    return file;
}

}  // namespace turncoat
