// Every word that the game puts on screen.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "content/text/languages.hpp"

namespace turncoat {

struct ConfigValue;

/// Where the words of a stage's radio lines are.
inline constexpr std::string_view radio_table = "radio-lines";

/// Values for the `{names}` in a string.
using Placeholders = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// `{name|one|several}` becomes the form that suits the number in that blank.
/// A `{name}` that is not among the blanks stays as it is, and nothing in a value is read as a blank.
std::string fill_placeholders(std::string_view text, Placeholders blanks);
/// The same in place of what `filled` held, so that its storage is used again.
void fill_placeholders(std::string& filled, std::string_view text, Placeholders blanks);

/// Calls `visit` with the dotted key of each string in a table. Anything else that it holds is a mistake.
void for_each_string(const ConfigValue& table,
                     const std::function<void(const std::string& key, const ConfigValue& entry)>& visit);

class Strings {
public:
    /// What a translation lacks stays English. A mod's strings, in either language, win over those below them.
    explicit Strings(const Vfs& files, const std::string& language = english, Diagnostics* diagnostics = nullptr);

    /// False if there were problems, so that keys may be missing.
    bool whole() const { return whole_; }

    void add(const std::string& key, const std::string& text) { entries_[key] = text; }

    /// Keys are dotted: "hulls.wasp". Throws an Error that names the file if there is no such key.
    const std::string& operator[](std::string_view key) const;

    /// Null if that table has no such entry.
    const std::string* find(std::string_view table, std::string_view name) const;
    const std::string& at(std::string_view table, std::string_view name) const;

    bool has(std::string_view key) const { return entries_.contains(key); }
    std::vector<std::string> keys() const;

    /// With its thousands grouped: "1,284,650".
    std::string number(std::int64_t value) const;

    /// With as many places as it needs: "0.25".
    std::string decimal(double value) const;

    /// As minutes and seconds.
    std::string duration(std::int64_t ticks) const;

private:
    std::string file_;
    std::map<std::string, std::string, std::less<>> entries_;
    bool whole_ = true;
};

}  // namespace turncoat
