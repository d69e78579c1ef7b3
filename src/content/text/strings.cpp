#include "content/text/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/mods/mod_layout.hpp"
#include "content/parse/merge.hpp"
#include "game/input.hpp"

namespace turncoat {

std::string fill_placeholders(std::string_view text, Placeholders blanks) {
    std::string filled;
    fill_placeholders(filled, text, blanks);
    return filled;
}

void fill_placeholders(std::string& filled, std::string_view text, Placeholders blanks) {
    filled.clear();
    while (!text.empty()) {
        const auto* const blank = std::ranges::find_if(blanks, [text](const auto& one) {
            return text.starts_with('{') && text.substr(1, text.find('}') - 1) == one.first &&
                   text.size() > one.first.size() + 1;
        });
        filled += blank == blanks.end() ? text.substr(0, 1) : blank->second;
        text.remove_prefix(blank == blanks.end() ? 1 : blank->first.size() + 2);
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
        for_each_string(read_merged(layer, path, diagnostics).table,
                        [this](const std::string& key, const ConfigValue& entry) { add(key, entry.text); });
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

std::string Strings::duration(std::int64_t ticks) const {
    const std::int64_t seconds = ticks / ticks_per_second;
    return fill_placeholders((*this)["format.duration"], {{"minutes", std::to_string(seconds / 60)},
                                                          {"seconds", fmt::format("{:02}", seconds % 60)}});
}

}  // namespace turncoat
