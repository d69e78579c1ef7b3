#include "content/text/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "content/parse/merge.hpp"
#include "content/text/strings.hpp"
#include "core/encoding.hpp"
#include "core/font_list.hpp"

namespace turncoat {
namespace {

constexpr std::string_view strings_folder = "strings";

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
    const auto title = std::ranges::find(table.items, language_title_key, &ConfigValue::key);
    return title != table.items.end() && !title->text.empty() ? title->text : code;
}

// Systems and people differ on "pt_BR" and "pt-br".
std::string plain(std::string_view code) {
    std::string text = lower_case(code);
    std::ranges::replace(text, '-', '_');
    return text;
}

std::string base_of(std::string_view code) {
    const std::string whole = plain(code);
    return whole.substr(0, whole.find('_'));
}

std::vector<std::string> font_names(const std::string& code) {
    const std::string stem = "fonts/" + code;
    return {stem + "-Bold.ttf", stem + "-Bold.otf", stem + ".ttf", stem + ".otf"};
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
    const std::vector<std::string> codes = codes_in(files);
    if (const auto same = std::ranges::find(codes, plain(chosen), plain); same != codes.end()) return *same;
    for (const std::string& wish : system) {
        auto found = std::ranges::find(codes, plain(wish), plain);
        if (found == codes.end()) found = std::ranges::find(codes, base_of(wish), plain);
        if (found == codes.end()) found = std::ranges::find(codes, base_of(wish), base_of);
        if (found != codes.end()) return *found;
    }
    return english;
}

std::string find_language(const Vfs& files, const std::string& code) {
    std::string found = choose_language(files, code, std::span(&code, 1));
    if (base_of(found) != base_of(code)) throw Error(unknown("language", code, codes_in(files)));
    return found;
}

bool is_language_font(const Vfs& files, std::string_view path) {
    return std::ranges::any_of(codes_in(files),
                               [&](const std::string& code) { return std::ranges::count(font_names(code), path) > 0; });
}

std::string read_asset(const Vfs& files, const std::string& language, std::string_view path) {
    if (path != fallback_list_path) return files.read(path);
    std::vector<std::string> fonts = font_names(language);
    fonts.emplace_back("fonts/Fallback.ttf");
    for (const std::string& code : codes_in(files)) {
        // Another language's bold has only the letters of its strings, so a name would come out in two weights.
        const auto is_regular = [](const std::string& font) { return font.find("-Bold.") == std::string::npos; };
        if (code != language) std::ranges::copy_if(font_names(code), std::back_inserter(fonts), is_regular);
    }
    std::erase_if(fonts, [&](const std::string& font) { return !files.exists(font); });
    return fmt::to_string(fmt::join(fonts, "\n"));
}

}  // namespace turncoat
