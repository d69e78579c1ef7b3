#include "content/text/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/mods/mod_layout.hpp"
#include "content/parse/merge.hpp"
#include "content/text/plurals.hpp"
#include "game/input.hpp"

namespace turncoat {

namespace {

// A translation's plurals carry its language, as {score@ru|...}, since they are filled far from any Strings.
std::string with_language_in_plurals(std::string text, const std::string& language) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t end = text.find_first_of("|}", open);
        if (end != std::string::npos && text[end] == '|') text.insert(end, '@' + language);
    }
    return text;
}

// `forms` is all that follows the blank's name. The last form stands in for any that are missing.
std::string_view form_for_number(std::string_view forms, std::string_view number) {
    const std::string_view language = forms.starts_with('@') ? forms.substr(1, forms.find('|') - 1) : english;
    for (std::size_t bars = plural_form(language, number) + 1; bars > 0; --bars)
        forms.remove_prefix(forms.find('|') + 1);
    return forms.substr(0, forms.find('|'));
}

}  // namespace

std::string fill_placeholders(std::string_view text, Placeholders blanks) {
    std::string filled;
    fill_placeholders(filled, text, blanks);
    return filled;
}

void fill_placeholders(std::string& filled, std::string_view text, Placeholders blanks) {
    filled.clear();
    while (!text.empty()) {
        const std::size_t close = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        const std::string_view inside = close == std::string_view::npos ? "" : text.substr(1, close - 1);
        const std::string_view name = inside.substr(0, inside.find_first_of("@|"));
        const auto* const blank = std::ranges::find_if(blanks, [name](const auto& one) { return one.first == name; });
        if (blank == blanks.end()) {
            filled += text.front();
            text.remove_prefix(1);
        } else {
            filled += name == inside ? blank->second : form_for_number(inside.substr(name.size()), blank->second);
            text.remove_prefix(close + 1);
        }
    }
}

void for_each_string(const ConfigValue& table,
                     const std::function<void(const std::string&, const ConfigValue&)>& visit) {
    for (const ConfigValue& item : table.items) {
        if (item.type == ConfigValue::Type::table) {
            for_each_string(
                item, [&](const std::string& key, const ConfigValue& entry) { visit(item.key + "." + key, entry); });
        } else if (try_collect(item.diagnostics, [&] { item.as_text(); })) {
            visit(item.key, item);
        }
    }
}

Strings::Strings(const Vfs& files, const std::string& language, Diagnostics* diagnostics)
    : file_(files.describe(strings_path)) {
    const auto read = [&](const Vfs& layer, const std::string& path) {
        for_each_string(
            read_merged(layer, path, diagnostics).table, [&](const std::string& key, const ConfigValue& entry) {
                add(key, path == strings_path ? entry.text : with_language_in_plurals(entry.text, language));
            });
    };
    whole_ = try_collect(diagnostics, [&] {
        if (!files.exists(strings_path)) read(files, strings_path);  // To be told that it is missing.
        for (const Vfs& layer : files.layers()) {
            if (layer.exists(strings_path)) read(layer, strings_path);
            if (language != english && layer.exists(strings_file(language))) read(layer, strings_file(language));
        }
    });
    if (!whole_) return;
    for (const char* key : {"format.thousands", "format.duration"}) try_collect(diagnostics, [&] { (*this)[key]; });
}

const std::string& Strings::operator[](std::string_view key) const {
    const auto found = entries_.find(key);
    if (found == entries_.end()) throw Error({file_}, fmt::format("'{}' is missing", key));
    return found->second;
}

const std::string* Strings::find(std::string_view table, std::string_view name) const {
    fmt::memory_buffer key;  // On the stack, since the HUD asks in every tick.
    fmt::format_to(std::back_inserter(key), "{}.{}", table, name);
    const auto found = entries_.find(std::string_view(key.data(), key.size()));
    return found == entries_.end() ? nullptr : &found->second;
}

const std::string& Strings::at(std::string_view table, std::string_view name) const {
    const std::string* found = find(table, name);
    return found ? *found : (*this)[fmt::format("{}.{}", table, name)];
}

std::vector<std::string> Strings::keys() const {
    std::vector<std::string> keys;
    keys.reserve(entries_.size());
    for (const auto& [key, text] : entries_) keys.push_back(key);
    return keys;
}

std::string Strings::number(std::int64_t value) const {
    std::string digits = std::to_string(value);
    const std::size_t first_digit = value < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > first_digit + 3; end -= 3) {
        digits.insert(end - 3, (*this)["format.thousands"]);
    }
    return digits;
}

std::string Strings::decimal(double value) const {
    std::string digits = fmt::format("{:g}", value);
    if (const std::size_t point = digits.find('.'); point != std::string::npos)
        digits.replace(point, 1, (*this)["format.decimal"]);
    return digits;
}

std::string Strings::duration(std::int64_t ticks) const {
    const std::int64_t seconds = ticks / ticks_per_second;
    return fill_placeholders((*this)["format.duration"], {{"minutes", std::to_string(seconds / 60)},
                                                          {"seconds", fmt::format("{:02}", seconds % 60)}});
}

}  // namespace turncoat
