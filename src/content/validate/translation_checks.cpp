#include "content/validate/translation_checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "content/parse/merge.hpp"
#include "content/parse/table_reader.hpp"
#include "content/text/plurals.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

constexpr std::string_view source_key = "translated-from";

// With their braces. A plural's has its forms after bars.
std::set<std::string_view> braces_in(std::string_view text) {
    std::set<std::string_view> braces;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close != std::string_view::npos) braces.insert(text.substr(open, close - open + 1));
    }
    return braces;
}

std::set<std::string_view> blanks_in(std::string_view text) {
    std::set<std::string_view> blanks = braces_in(text);
    std::erase_if(blanks, [](std::string_view blank) { return blank.find('|') != std::string_view::npos; });
    return blanks;
}

void check_plurals(const std::string& key, const ConfigValue& entry, const std::string& language,
                   Diagnostics& diagnostics) {
    for (const std::string_view plural : braces_in(entry.text)) {
        const auto forms = static_cast<std::size_t>(std::ranges::count(plural, '|'));
        if (forms == 0) continue;
        const std::string blank = std::string(plural.substr(0, plural.find('|'))) + '}';
        if (!blanks_in(entry.text).contains(blank)) {
            diagnostics.warn(entry.where, fmt::format("'{}' has a plural for {}, but not that blank", key, blank));
        } else if (forms != plural_forms(language)) {
            diagnostics.warn(entry.where,
                             fmt::format("a plural in '{}' should have {} forms", key, plural_forms(language)));
        }
    }
}

// A table to a line, or a translation that has only begun would bury every other warning.
void list_missing(const Strings& original, const std::set<std::string>& translated, const Location& where,
                  Diagnostics& diagnostics) {
    std::map<std::string, std::vector<std::string>> by_table;
    for (const std::string& key : original.keys()) {
        const std::size_t dot = key.rfind('.');
        if (dot != std::string::npos && !translated.contains(key))
            by_table[key.substr(0, dot)].push_back(key.substr(dot + 1));
    }
    for (const auto& [table, keys] : by_table)
        diagnostics.warn(where, fmt::format("[{}] stays English for {}", table, fmt::join(keys, ", ")));
}

// The copy is among the translator's working files, which a package leaves out.
void list_outdated(const Vfs& files, const ConfigValue& translation, const Strings& original,
                   Diagnostics& diagnostics) {
    const auto source = std::ranges::find(translation.items, source_key, &ConfigValue::key);
    if (source == translation.items.end() || !files.exists(source->text)) return;
    std::set<std::string> changed;
    for_each_string(parse_versioned(files.read(source->text), files.describe(source->text)),
                    [&](const std::string& key, const ConfigValue& then) {
                        if (original.has(key) && original[key] != then.text) changed.insert(key);
                    });
    for_each_string(translation, [&](const std::string& key, const ConfigValue& entry) {
        if (changed.contains(key))
            diagnostics.warn(entry.where, fmt::format("the English of '{}' has changed since {}", key, source->text));
    });
}

}  // namespace

void check_string(const std::string& key, const ConfigValue& entry, const Strings& original, Diagnostics& diagnostics) {
    if (!original.has(key)) {
        const std::vector<std::string> keys = original.keys();
        const auto meant = std::ranges::find_if(keys, [&](const auto& known) { return resembles(key, known); });
        diagnostics.warn(entry.where, meant == keys.end()
                                          ? fmt::format("nothing reads '{}'", key)
                                          : fmt::format("nothing reads '{}'; is it meant to be '{}'?", key, *meant));
    } else if (const auto blanks = blanks_in(original[key]); blanks != blanks_in(entry.text)) {
        diagnostics.warn(entry.where, blanks.empty()
                                          ? fmt::format("'{}' has no blanks in English, so none is filled", key)
                                          : fmt::format("'{}' should have the blanks {}", key, fmt::join(blanks, " ")));
    }
}

void check_translation(const Vfs& files, const std::string& path, const Strings& original, const Decoders& decoders,
                       Diagnostics& diagnostics) {
    const MergedToml translation = read_merged(files, path, &diagnostics);
    const std::string language = stem_of(path);
    std::set<std::string> translated;
    std::string text;
    for_each_string(translation.table, [&](const std::string& key, const ConfigValue& entry) {
        if (key == source_key) return;
        translated.insert(key);
        text += entry.text;
        if (original.whole()) check_string(key, entry, original, diagnostics);
        check_plurals(key, entry, language, diagnostics);
    });
    if (!translation.whole) return;

    const Location where{files.describe(path)};
    if (!translated.contains(std::string(language_title_key)))
        diagnostics.warn(where, "has no 'language', so the options list it by its file's name");
    list_missing(original, translated, where, diagnostics);
    list_outdated(files, translation.table, original, diagnostics);

    // The game's source has no fonts until it is built.
    if (decoders.missing_letters == nullptr || !files.exists("fonts/Play-Regular.ttf")) return;
    const auto read = [&](std::string_view asset) { return read_asset(files, language, asset); };
    if (const std::string missing = decoders.missing_letters(read, text); !missing.empty()) {
        constexpr std::size_t most_listed = 40;
        diagnostics.warn(where, fmt::format("no font has the letters {}; add one that does as fonts/{}.ttf",
                                            first_letters(missing, most_listed), language));
    }
}

}  // namespace turncoat
