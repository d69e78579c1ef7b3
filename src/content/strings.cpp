#include "content/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/merge.hpp"
#include "game/input.hpp"

namespace turncoat {
namespace {

void flatten(const Value& table, const std::string& prefix, std::map<std::string, std::string, std::less<>>& entries) {
    for (const Value& item : table.items) {
        if (item.type == Value::Type::table) {
            flatten(item, prefix + item.key + ".", entries);
        } else {
            attempt(item.problems, [&] { entries[prefix + item.key] = item.as_text(); });
        }
    }
}

}  // namespace

std::string fill_blanks(std::string_view text, Blanks blanks) {
    std::string filled;
    while (!text.empty()) {
        const auto* const blank = std::ranges::find_if(blanks, [text](const auto& one) {
            return text.starts_with('{') && text.substr(1, text.find('}') - 1) == one.first &&
                   text.size() > one.first.size() + 1;
        });
        filled += blank == blanks.end() ? text.substr(0, 1) : blank->second;
        text.remove_prefix(blank == blanks.end() ? 1 : blank->first.size() + 2);
    }
    return filled;
}

Strings::Strings(const Files& files, const std::string& path, Problems* problems) : file_(files.describe(path)) {
    whole_ = attempt(problems, [&] { flatten(read_merged(files, path, problems).table, "", entries_); });
    for (const std::string& part : files.list("strings/en.d", ".toml")) {
        flatten(read_merged(files, part, problems).table, "", entries_);
    }
    if (!whole_) return;
    for (const char* key : {"format.thousands", "format.duration"}) attempt(problems, [&] { (*this)[key]; });
}

const std::string& Strings::operator[](std::string_view key) const {
    const auto found = entries_.find(key);
    if (found == entries_.end()) throw Error({file_}, fmt::format("'{}' is missing", key));
    return found->second;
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
    return fill_blanks((*this)["format.duration"],
                       {{"minutes", std::to_string(seconds / 60)}, {"seconds", fmt::format("{:02}", seconds % 60)}});
}

}  // namespace turncoat
