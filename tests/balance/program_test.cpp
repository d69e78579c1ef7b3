#include "balance/program.hpp"

#include <doctest/doctest.h>

#include <pugixml.hpp>
#include <sstream>

#include "balance/report.hpp"
#include "core/file.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat::balance {
namespace {

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

struct Tool {
    int run(std::vector<std::string> words) {
        std::ostringstream both;
        const int status = balance::run(std::move(words), {assets, scratch.path() / "out"}, both, both);
        said = both.str();
        return status;
    }

    std::string page(const char* name) const { return read_file(scratch.path() / "out" / name); }

    Scratch scratch;
    std::filesystem::path assets = TURNCOAT_TEST_ASSETS;
    std::string said;
};

TEST_CASE_FIXTURE(Tool, "the report is the same on one thread as on several") {
    const auto report = [&](const char* threads) {
        REQUIRE(run({"--stage=1", "--pilot=idle,camper", "--difficulty=insane", "--seeds=2", threads}) == 0);
        return page(table_file) + page(chart_file);
    };
    const std::string alone = report("--threads=1");
    CHECK(report("--threads=4") == alone);
    CHECK(has(alone, "| idle | insane | 0/2 | 3.0 |"));
    CHECK(has(said, "[4/4]"));
    CHECK(pugi::xml_document().load_string(page(chart_file).c_str()));
}

TEST_CASE_FIXTURE(Tool, "a breach fails the command, and says how to see it again") {
    assets = scratch.path() / "assets";
    std::filesystem::copy(TURNCOAT_TEST_ASSETS, assets, std::filesystem::copy_options::recursive);
    std::string rules = read_file(assets / "rules.toml");
    const std::size_t normal = rules.find("[difficulty.normal]");
    rules.replace(normal, rules.find("[difficulty.hard]") - normal,
                  "[difficulty.normal]\nrank = 0\nspeed = 9\ntop_speed = 5\nreaction = 36\nlance_warning = 45\n");
    replace_file(assets / "rules.toml", rules);

    CHECK(run({"--stage=1", "--pilot=idle", "--difficulty=normal", "--seeds=1", "--first-seed=7"}) == 1);
    CHECK(has(said, "breach: stage 1, normal, idle in kestrel, seed 7, tick "));
    CHECK(has(page(table_file), "**5 (3.5)**"));
}

TEST_CASE_FIXTURE(Tool, "every hull leads at some task, and one that is made useless misses the measure" *
                            doctest::test_suite("slow")) {
    CHECK(run({"--measures=hulls"}) == 0);
    CHECK(has(said, "each of the 29 hulls"));

    assets = scratch.path() / "assets";
    std::filesystem::copy(TURNCOAT_TEST_ASSETS, assets, std::filesystem::copy_options::recursive);
    const std::string dynamo = read_file(assets / "ships/dynamo.toml");
    replace_file(assets / "ships/dynamo.toml", dynamo.substr(0, dynamo.find("[perks]")));
    CHECK(run({"--measures=hulls"}) == 1);
    CHECK(has(said, "| 0 to "));
}

TEST_CASE_FIXTURE(Tool, "a wrong filter is named, and nothing is flown or written") {
    for (const auto& [word, message] : {std::pair{"--stage=99", "unknown stage '99'"},
                                        {"--difficulty=nromal", "normal"},
                                        {"--pilot=ace", "unknown pilot 'ace'"},
                                        {"--ship=wasp", "unknown ship 'wasp'"},
                                        {"--seeds=0", "from 1 to 1000"},
                                        {"--first-seed=-1", "'-1' is not a whole number"},
                                        {"--fast", "--fast"}}) {
        CHECK(run({word}) == 2);
        CHECK_MESSAGE(has(said, message), said);
    }
    CHECK(std::filesystem::is_empty(scratch.path()));
}

TEST_CASE_FIXTURE(Tool, "a folder that cannot be made is refused before any flight") {
    CHECK(run({"--out", to_utf8(scratch.write("taken", ""))}) == 1);
    CHECK(has(said, "taken: cannot be made a folder"));
    CHECK_FALSE(has(said, "[1/"));
}

TEST_CASE("deaths are counted in their ten seconds of the stage, or in their attack") {
    const Content& content = shipped_content();
    const Attack& attack = find_named(content.gameplay.definitions->hulls, "corvette")->attacks.back();
    std::vector<Series> all = plan(*content.gameplay.definitions, {.stages = {"1"}, .seeds = 2});
    all[0].flights[0].log.deaths = {{599}, {600}, {100'000, &attack}};
    all[0].flights[1].log.deaths = {{1199}};

    CHECK(has(write_table(content, all, ""),
              "| 0:00 ×1, 0:10 ×2, " + content.strings.at("attacks", attack.name) + " ×1 |"));
}

}  // namespace
}  // namespace turncoat::balance
