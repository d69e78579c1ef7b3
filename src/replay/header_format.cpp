// A replay's header as TOML.
#include "replay/replay_file.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "content/parse/table_reader.hpp"
#include "core/toml_writer.hpp"

namespace turncoat {
namespace {

constexpr std::size_t largest_header = 65536;

constexpr std::array<std::pair<std::string_view, Result>, 3> result_words{{
    {word_for(Result::running), Result::running},
    {word_for(Result::cleared), Result::cleared},
    {word_for(Result::lost), Result::lost},
}};

int read_version(TableReader& fields, std::string_view key, int newest) {
    const int version = fields.integer(key, {1, 1'000'000'000});
    if (version > newest) {
        fields.get(key).fail(fmt::format(
            "is from a newer version of Turncoat: its '{}' is {}, and this game reads up to {}", key, version, newest));
    }
    return version;
}

// As text, because TOML's integers have no room for the top bit.
std::uint64_t read_bits(const ConfigValue& value, int base) {
    const std::string& text = value.as_text();
    std::uint64_t bits = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), bits, base);
    if (error != std::errc() || end != text.data() + text.size())
        value.fail(fmt::format("'{}' is not a number", value.key));
    return bits;
}

RunOptions read_options(TableReader& fields) {
    RunOptions options{.mode = fields.get("mode").as_text(),
                       .difficulty = fields.get("difficulty").as_text(),
                       .ship = fields.get("ship").as_text(),
                       .seed = read_bits(fields.get("seed"), 10),
                       .players = fields.integer("players", {1, seat_count}),
                       .continues = fields.flag("continues"),
                       .onwards = fields.flag("onwards")};
    if (fields.find("stage")) options.stage = fields.integer("stage", {1, 999});
    if (fields.find("bullets")) options.bullets = fields.integer("bullets", {0, Respawn::most_bullets});
    if (const ConfigValue* ship = fields.find("second_ship")) options.second_ship = ship->as_text();
    if (const ConfigValue* attack = fields.find("attack")) options.attack = attack->as_text();
    options.tier = fields.integer("tier", {1, 999}, 1);
    if (const ConfigValue* start = fields.find("start")) options.start = start->as_text();
    for (const ConfigValue& upgrade : fields.list("locked")) options.locked.push_back(upgrade.as_text());
    for (const ConfigValue& hull : fields.list("fleet")) options.fleet.push_back(hull.as_text());
    return options;
}

toml::table write_options(const RunOptions& run) {
    toml::table table{{"mode", run.mode},
                      {"difficulty", run.difficulty},
                      {"ship", run.ship},
                      {"seed", std::to_string(run.seed)},
                      {"players", run.players}};
    if (run.continues) table.insert("continues", true);
    if (run.stage) table.insert("stage", *run.stage);
    if (run.onwards) table.insert("onwards", true);
    if (run.bullets) table.insert("bullets", *run.bullets);
    if (!run.second_ship.empty()) table.insert("second_ship", run.second_ship);
    if (!run.attack.empty()) table.insert("attack", run.attack);
    if (run.tier != 1) table.insert("tier", run.tier);
    if (!run.start.empty()) table.insert("start", run.start);
    if (!run.locked.empty()) table.insert("locked", toml_array(run.locked));
    if (!run.fleet.empty()) table.insert("fleet", toml_array(run.fleet));
    return table;
}

std::optional<PlayerIndex> read_seat(TableReader& fields) {
    if (!fields.find("online_seat")) return std::nullopt;
    return static_cast<PlayerIndex>(fields.integer("online_seat", {1, seat_count}) - 1);
}

RunSummary read_summary(TableReader& fields) {
    const auto points = [](const ConfigValue& value) {
        return value.as_large_integer({0, static_cast<double>(RunStats::greatest_score)});
    };
    return {.ticks = fields.integer("ticks", {0, longest_replay}),
            .result = fields.get("result").as_choice<Result>(result_words),
            .stage = fields.integer("stage", {1, 1'000'000}),
            .score = points(fields.get("score")),
            .forfeited = fields.find("forfeited") ? points(fields.get("forfeited")) : 0};
}

}  // namespace

std::string write_header(const ReplayHeader& header) {
    const RunSummary& end = header.claimed;
    toml::table claimed{
        {"ticks", end.ticks}, {"result", word_for(end.result)}, {"stage", end.stage}, {"score", end.score}};
    if (end.forfeited > 0) claimed.insert("forfeited", end.forfeited);
    toml::table root{{"version", replay_format},
                     {"rules", header.rules},
                     {"gameplay", fmt::format("{:016x}", header.gameplay_fingerprint)},
                     {"date", header.date},
                     {"pilot", header.pilot},
                     {"assisted", header.assisted},
                     {"run", write_options(header.options)},
                     {"claimed", claimed}};
    if (!header.name.empty()) root.insert("name", header.name);
    if (header.online_seat) root.insert("online_seat", *header.online_seat + 1);
    return to_toml(root) + '\n';
}

ReplayHeader read_header(std::string_view text, const std::string& file) {
    if (text.size() > largest_header) throw Error({file}, "is too large to be a replay's header");
    return read_table(parse_toml(text, file), [](TableReader& fields) {
        return ReplayHeader{.format = read_version(fields, "version", replay_format),
                            .rules = read_version(fields, "rules", rules_version),
                            .options = read_table(fields.get("run"), read_options),
                            .pilot = fields.get("pilot").as_text(),
                            .date = fields.get("date").as_text(),
                            .assisted = fields.get("assisted").as_flag(),
                            .gameplay_fingerprint = read_bits(fields.get("gameplay"), 16),
                            .claimed = read_table(fields.get("claimed"), read_summary),
                            .name = fields.find("name") ? fields.get("name").as_text() : "",
                            .online_seat = read_seat(fields)};
    });
}

}  // namespace turncoat
