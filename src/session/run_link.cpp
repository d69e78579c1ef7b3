#include "session/run_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

using Query = std::multimap<std::string, std::string, std::less<>>;

Query split_query(std::string_view link) {
    link = trimmed(link.substr(0, link.find('#')));
    link.remove_prefix(link.find('?') + 1);
    Query query;
    while (!link.empty()) {
        const std::string_view pair = link.substr(0, link.find('&'));
        link.remove_prefix(std::min(link.size(), pair.size() + 1));
        const std::string_view key = pair.substr(0, pair.find('='));
        query.emplace(key, pair.substr(std::min(pair.size(), key.size() + 1)));
    }
    return query;
}

// A stranger wrote it, so only what could be a name is ever shown to the player.
std::optional<std::string> value_of(const Query& query, std::string_view key) {
    constexpr std::size_t longest = 40;
    const auto [first, end] = query.equal_range(key);
    if (first == end) return std::nullopt;
    if (std::next(first) != end) throw Error(fmt::format("it gives '{}' twice", key));
    std::string value = lower_case(first->second);
    if (value.empty() || value.size() > longest ||
        value.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
        throw Error(fmt::format("its '{}' is not a name or a number", key));
    return value;
}

template <class Number>
Number number_in(std::string_view key, const std::string& text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        throw Error(fmt::format("its '{}' must be a whole number, not '{}'", key, text));
    return number;
}

RunOptions options_in(const Query& query) {
    const std::optional<std::string> mode = value_of(query, "mode");
    const std::optional<std::string> seed = value_of(query, "seed");
    if (!mode || !seed) throw Error("it needs a 'mode' and a 'seed'");
    return {.mode = *mode,
            .difficulty = value_of(query, "difficulty").value_or(RunOptions().difficulty),
            .ship = value_of(query, "ship").value_or(""),
            .seed = number_in<std::uint64_t>("seed", *seed),
            .tier = number_in<int>("tier", value_of(query, "tier").value_or("1")),
            .start = value_of(query, "fleet").value_or("")};
}

}  // namespace

bool can_be_linked(const Run& run) {
    return !run.mode->unranked && run.mode->has_difficulty && run.whole();
}

std::string link_to(const RunOptions& options) {
    std::string query = fmt::format("mode={}&seed={}&difficulty={}", options.mode, options.seed, options.difficulty);
    if (!options.ship.empty()) query += "&ship=" + options.ship;
    if (options.tier > 1) query += fmt::format("&tier={}", options.tier);
    if (!options.start.empty()) query += "&fleet=" + options.start;
    return query;
}

RunOptions read_link(std::string_view link, const Definitions& definitions) {
    try {
        RunOptions options = options_in(split_query(link));
        if (!can_be_linked(Run(definitions, options)))
            throw Error(fmt::format("the mode '{}' has no seeds to share", options.mode));
        return options;
    } catch (const Error& error) {
        throw Error(fmt::format("the link cannot be followed: {}", error.what()));
    }
}

}  // namespace turncoat
