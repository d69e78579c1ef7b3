#include "replay/header_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <charconv>

#include "content/fields.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

constexpr std::size_t largest_header = 65536;

constexpr std::array<std::pair<std::string_view, Result>, 3> result_words{{
    {word_for(Result::running), Result::running},
    {word_for(Result::cleared), Result::cleared},
    {word_for(Result::lost), Result::lost},
}};

int read_version(Fields& fields, std::string_view key, int newest) {
    const int version = fields.integer(key, {1, 1'000'000'000});
    if (version > newest) {
        fields.get(key).fail(fmt::format(
            "is from a newer version of Turncoat: its '{}' is {}, and this game reads up to {}", key, version, newest));
    }
    return version;
}

// As text, because TOML's integers have no room for the top bit.
std::uint64_t read_bits(const Value& value, int base) {
    const std::string& text = value.as_text();
    std::uint64_t bits = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), bits, base);
    if (error != std::errc() || end != text.data() + text.size())
        value.fail(fmt::format("'{}' is not a number", value.key));
    return bits;
}

RunOptions read_options(Fields& fields) {
    RunOptions options{.mode = fields.get("mode").as_text(),
                       .difficulty = fields.get("difficulty").as_text(),
                       .ship = fields.get("ship").as_text(),
                       .seed = read_bits(fields.get("seed"), 10),
                       .players = fields.integer("players", {1, seat_count}),
                       .continues = fields.flag("continues"),
                       .onwards = fields.flag("onwards")};
    if (fields.find("stage")) options.stage = fields.integer("stage", {1, 999});
    if (fields.find("bullets")) options.bullets = fields.integer("bullets", {0, Respawn::most_bullets});
    if (const Value* attack = fields.find("attack")) options.attack = attack->as_text();
    for (const Value& hull : fields.list("fleet")) options.fleet.push_back(hull.as_text());
    return options;
}

Standing read_standing(Fields& fields) {
    const auto points = [](const Value& value) {
        return value.as_large_integer({0, static_cast<double>(Standing::greatest_score)});
    };
    return {.ticks = fields.integer("ticks", {0, longest_replay}),
            .result = fields.get("result").as_choice<Result>(result_words),
            .stage = fields.integer("stage", {1, 1'000'000}),
            .score = points(fields.get("score")),
            .forfeited = fields.find("forfeited") ? points(fields.get("forfeited")) : 0};
}

}  // namespace

std::string write_header(const ReplayHeader& header) {
    const RunOptions& run = header.options;
    const Standing& end = header.claimed;
    std::string text = fmt::format("version = {}\nrules = {}\ngameplay = \"{:016x}\"\n", replay_format, header.rules,
                                   header.gameplay_fingerprint);
    text += fmt::format("date = {}\npilot = {}\nassisted = {}\n", toml_string(header.date), toml_string(header.pilot),
                        header.assisted);
    if (!header.name.empty()) text += fmt::format("name = {}\n", toml_string(header.name));
    text +=
        fmt::format("\n[run]\nmode = {}\ndifficulty = {}\nship = {}\nseed = \"{}\"\nplayers = {}\n",
                    toml_string(run.mode), toml_string(run.difficulty), toml_string(run.ship), run.seed, run.players);
    if (run.continues) text += "continues = true\n";
    if (run.stage) text += fmt::format("stage = {}\n", *run.stage);
    if (run.onwards) text += "onwards = true\n";
    if (run.bullets) text += fmt::format("bullets = {}\n", *run.bullets);
    if (!run.attack.empty()) text += fmt::format("attack = {}\n", toml_string(run.attack));
    if (!run.fleet.empty()) {
        std::vector<std::string> hulls;
        std::ranges::transform(run.fleet, std::back_inserter(hulls), toml_string);
        text += fmt::format("fleet = [{}]\n", fmt::join(hulls, ", "));
    }
    text += fmt::format("\n[claimed]\nticks = {}\nresult = \"{}\"\nstage = {}\nscore = {}\n", end.ticks,
                        word_for(end.result), end.stage, end.score);
    if (end.forfeited > 0) text += fmt::format("forfeited = {}\n", end.forfeited);
    return text;
}

ReplayHeader read_header(std::string_view text, const std::string& file) {
    if (text.size() > largest_header) throw Error({file}, "is too large to be a replay's header");
    return read_table(parse_toml(text, file), [](Fields& fields) {
        return ReplayHeader{.format = read_version(fields, "version", replay_format),
                            .rules = read_version(fields, "rules", rules_version),
                            .options = read_table(fields.get("run"), read_options),
                            .pilot = fields.get("pilot").as_text(),
                            .date = fields.get("date").as_text(),
                            .assisted = fields.get("assisted").as_flag(),
                            .gameplay_fingerprint = read_bits(fields.get("gameplay"), 16),
                            .claimed = read_table(fields.get("claimed"), read_standing),
                            .name = fields.find("name") ? fields.get("name").as_text() : ""};
    });
}

}  // namespace turncoat
