#include "content/text/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "content/parse/merge.hpp"
#include "content/text/strings.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

constexpr std::string_view strings_folder = "strings";
constexpr std::string_view title_key = "language";

std::vector<std::string> codes_in(const Vfs& files) {
    std::vector<std::string> codes{english};
    for (const std::string& path : files.list(strings_folder, ".toml")) {
        if (is_translation(path)) codes.push_back(stem_of(path));
    }
    return codes;
}

std::string title_of(const Vfs& files, const std::string& code) {
    Diagnostics ignored;
    const ConfigValue table = read_merged(files, strings_file(code), &ignored).table;
    const auto title = std::ranges::find(table.items, title_key, &ConfigValue::key);
    return title != table.items.end() && !title->text.empty() ? title->text : code;
}

// Systems and people differ on "pt_BR" and "pt-br".
std::string plain(std::string_view code) {
    std::string text = lower_case(code);
    std::ranges::replace(text, '-', '_');
    return text;
}

std::set<std::string_view> blanks_in(std::string_view text) {
    std::set<std::string_view> blanks;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close != std::string_view::npos) blanks.insert(text.substr(open, close - open + 1));
    }
    return blanks;
}

}  // namespace

std::string strings_file(std::string_view code) {
    return fmt::format("{}/{}.toml", strings_folder, code);
}

bool is_translation(std::string_view path) {
    return folder_of(path) == strings_folder && path.ends_with(".toml") && lower_case(stem_of(path)) != english;
}

std::vector<Language> languages_in(const Vfs& files) {
    std::vector<Language> languages;
    for (const std::string& code : codes_in(files)) languages.push_back({code, title_of(files, code)});
    return languages;
}

std::string choose_language(const Vfs& files, const std::string& chosen, std::span<const std::string> system) {
    std::vector<std::string> wishes{plain(chosen)};
    for (const std::string& code : system) {
        const std::string whole = plain(code);
        wishes.insert(wishes.end(), {whole, whole.substr(0, whole.find('_'))});
    }
    const std::vector<std::string> codes = codes_in(files);
    for (const std::string& wish : wishes) {
        const auto found = std::ranges::find(codes, wish, plain);
        if (found != codes.end()) return *found;
    }
    return english;
}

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

void check_translation(const Vfs& files, const std::string& path, const Strings& original, Diagnostics& diagnostics) {
    const MergedToml translation = read_merged(files, path, &diagnostics);
    bool titled = false;
    for_each_string(translation.table, [&](const std::string& key, const ConfigValue& entry) {
        titled = titled || key == title_key;
        if (original.whole()) check_string(key, entry, original, diagnostics);
    });
    if (translation.whole && !titled) {
        diagnostics.warn({files.describe(path)}, "has no 'language', so the options list it by its file's name");
    }
}

}  // namespace turncoat
