// A value in one of the player's files, with what it takes to say where it is wrong.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace turncoat {

struct StoredField {
    const toml::node* node;
    const std::string* file;

    [[noreturn]] void reject(std::string_view name, std::string_view expected) const {
        throw Error({*file, static_cast<int>(node->source().begin.line)},
                    fmt::format("'{}' should be {}", name, expected));
    }

    toml::node_view<const toml::node> child(std::string_view name) const { return toml::node_view(node)[name]; }

    template <class T>
    T get(std::string_view name, std::string_view expected) const {
        const std::optional<T> value = child(name).template value<T>();
        if (!value) reject(name, expected);
        return *value;
    }

    std::string text(std::string_view name) const { return get<std::string>(name, "text"); }
    /// Empty if it is absent.
    std::string optional_text(std::string_view name) const { return child(name) ? text(name) : std::string(); }
    int number(std::string_view name) const { return get<int>(name, "a whole number"); }
    std::int64_t large_number(std::string_view name) const { return get<std::int64_t>(name, "a whole number"); }
    bool flag(std::string_view name) const { return get<bool>(name, "true or false"); }

    std::vector<StoredField> list(std::string_view name) const {
        if (!child(name)) return {};
        if (!child(name).is_array()) reject(name, "a list");
        std::vector<StoredField> items;
        for (const toml::node& item : *child(name).as_array()) items.push_back({&item, file});
        return items;
    }
};

}  // namespace turncoat
