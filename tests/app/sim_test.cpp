#include <SDL_image.h>

#include "app/shell.hpp"
#include "core/file.hpp"
#include "profile/daily.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "support/scratch.hpp"

using namespace turncoat;

TEST_CASE("Classic prints exactly the frames that are kept for it") {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(TURNCOAT_TEST_SOURCES "/app/classic")) {
        CAPTURE(entry.path());
        const std::string text = read_file(entry.path());
        std::string mode;
        std::string keys;
        std::istringstream(text) >> mode >> keys;
        CHECK(run({"sim", "--mode", mode, "--keys", keys, "--ascii"}).out == text.substr(text.find('\n') + 1));
        ++files;
    }
    CHECK(files == 4);
}

TEST_CASE("the Daily run takes the day's seed, unless it is given another") {
    const std::uint64_t before = daily_seed();
    const std::string daily = run({"sim", "--mode", "daily", "--ticks", "60"}).out;
    const auto with_seed = [](std::uint64_t seed) {
        return run({"sim", "--mode", "daily", "--ticks", "60", "--seed", std::to_string(seed)}).out;
    };
    CHECK((daily == with_seed(before) || daily == with_seed(daily_seed())));
    CHECK(daily != with_seed(1));
}

TEST_CASE("Classic ends with the step that wins it, whatever keys are left") {
    const std::string keys = "dfafafafafafafafafaf....";
    const Outcome won = run({"sim", "--mode", "classic", "--keys", keys + "wwww"});
    CHECK(mentions(won.out, R"("ticks": 138, "result": "cleared")"));
    CHECK(mentions(won.out, R"("kills": 10)"));
    CHECK(run({"sim", "--mode", "classic", "--keys", keys, "--ascii"}).out.size() == 23 * 421);
    CHECK(run({"sim", "--mode", "classic", "--keys", "", "--ascii"}).status == 0);
}

TEST_CASE("sim prints one JSON object") {
    const Outcome outcome = run({"sim", "--ticks", "10"});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK(outcome.out.starts_with(R"({"ticks": 10, "result": "running", "stage": 1, "score": 0, "deaths": 0, )"
                                  R"("kills": 0, "turned": 0, "grazes": 0, "peak_bullets": 0, "hash": ")"));
    CHECK(outcome.out.ends_with(R"(", "assisted": false, "installed": true, "sacrifices": 0, "promotions": 0, )"
                                R"("best_chain": 1, "bosses_turned": 0})"
                                "\n"));
}

TEST_CASE("a strategy changes what a pilot does, and needs a pilot that can follow one") {
    const auto fly = [](std::vector<std::string> words) {
        words.insert(words.begin(), {"sim", "--ticks", "900"});
        return run(words);
    };
    CHECK(fly({"--pilot", "expert"}).out == fly({"--pilot", "expert", "--strategy", "planner"}).out);
    CHECK(fly({"--pilot", "novice"}).out == fly({"--pilot", "novice", "--strategy", "hoarder"}).out);
    CHECK(fly({"--pilot", "expert", "--strategy", "hoarder"}).out.find(R"("sacrifices": 0)") != std::string::npos);
    CHECK(fly({"--pilot", "expert", "--strategy", "spender"}).out.find(R"("sacrifices": 0)") == std::string::npos);
    CHECK(fly({"--strategy", "planner"}).status == 2);
    CHECK(fly({"--pilot", "expert", "--strategy", "plannr"}).status == 2);
    CHECK(fly({"--second-ship", "heron"}).status == 2);
}

TEST_CASE("a planner can be held to a class, in an Expedition") {
    const auto fly = [](std::vector<std::string> words) {
        words.insert(words.begin(), {"sim", "--ticks", "9000", "--pilot", "novice", "--strategy", "planner"});
        return run(words);
    };
    CHECK(fly({"--mode", "expedition", "--class", "gunner"}).out !=
          fly({"--mode", "expedition", "--class", "press"}).out);
    CHECK(fly({"--mode", "expedition", "--class", "gunnr"}).err.find("gunner") != std::string::npos);
    CHECK(fly({"--class", "gunner"}).status == 2);
}

TEST_CASE("a film has a picture of each tick that was asked for") {
    const Scratch scratch;
    const std::filesystem::path film = scratch.path() / "new" / "film";
    CHECK(
        run({"sim", "--ticks", "20", "--film", to_utf8(film), "--from", "9", "--every", "5", "--size", "64x36"}).out ==
        run({"sim", "--ticks", "20"}).out);
    CHECK(std::distance(std::filesystem::directory_iterator(film), {}) == 3);
    CHECK(read_file(film / "000009.png") != read_file(film / "000019.png"));
}

TEST_CASE("the same command gives the same hash, with or without a screenshot") {
    const Scratch scratch;
    const std::string png = to_utf8(scratch.path() / "shot.png");
    const Outcome first = run({"sim", "--pilot", "sweeper", "--ticks", "900"});
    CHECK(run({"sim", "--pilot", "sweeper", "--ticks", "900"}).out == first.out);
    CHECK(run({"sim", "--pilot", "sweeper", "--ticks", "900", "--seed", "2"}).out != first.out);
    CHECK(run({"sim", "--pilot", "sweeper", "--ticks", "900", "--difficulty", "hard"}).out != first.out);
    CHECK(run({"sim", "--pilot", "sweeper", "--ticks", "900", "--screenshot", png, "--size", "320x200"}).out ==
          first.out);

    SDL_Surface* picture = IMG_Load(png.c_str());
    REQUIRE(picture != nullptr);
    CHECK(picture->w == 320);
    CHECK(picture->h == 200);
    SDL_FreeSurface(picture);

    const std::string late = read_file(png);
    run({"sim", "--ticks", "0", "--screenshot", png, "--size", "320x200"});
    CHECK(read_file(png) != late);
}

TEST_CASE("sim, --help and --version write nothing in the player's folder") {
    const Scratch scratch;
    const std::string folder = to_utf8(scratch.path() / "data");
    CHECK(run({"sim", "--mode", "classic", "--pilot", "expert", "--data-dir", folder}).status == 0);
    CHECK(mentions(run({"--data-dir", folder, "--help"}).out, "sim"));
    CHECK(mentions(run({"sim", "--help"}).out, "--screenshot"));
    CHECK(run({"--version"}).out == "turncoat " TURNCOAT_VERSION "\n");
    CHECK_FALSE(std::filesystem::exists(folder));
}

TEST_CASE("trace prints a pattern's bullets") {
    const Scratch scratch;
    const auto file = scratch.write("one.xml", R"(<bulletml><action label="top"><fire>
        <direction type="absolute">90</direction><speed>4 * $rank</speed><bullet/></fire></action></bulletml>)");
    CHECK(run({"trace", to_utf8(file), "--ticks", "4", "--every", "2", "--rank", "0.25"}).out ==
          "2 2.000 0.000\n4 4.000 0.000\n");
}

TEST_SUITE("slow") {
    TEST_CASE("with no limit, a run goes to its end, or for an hour if it has none") {
        CHECK(mentions(run({"sim"}).out, R"("result": "lost")"));
        CHECK(mentions(run({"sim", "--mode", "classic"}).out, R"("ticks": 216000, "result": "running")"));
    }
}

TEST_CASE("pilots fly both seats, the replay verifies, and a change to the second player's input is caught") {
    const Scratch folder;
    const std::string file = to_utf8(folder.path() / "two.replay");
    const Outcome flown = run({"sim", "--players", "2", "--pilot", "expert", "--ticks", "600", "--record", file});
    REQUIRE(flown.status == 0);
    CHECK(run({"verify", file}).out == flown.out);

    Replay replay = read_replay(from_utf8(file));
    CHECK(replay.header.options.players == 2);
    CHECK(std::ranges::any_of(replay.inputs, [](const Input& input) { return input.seats[1].throttle > 0; }));
    const World end = verify(replay, file);
    CHECK(end.flagship(1)->position.x > end.flagship(0)->position.x + 30);
    replay.inputs.at(130).seats[1].buttons ^= static_cast<std::uint8_t>(Button::focus);
    replace_file(from_utf8(file), encode_replay(replay));
    check_refusal(run({"verify", file}), 1, "180");

    check_refusal(run({"sim", "--players", "3"}), 2, "from 1 to 2");
}

TEST_CASE("--attack, --fleet and --onwards reach the run, and a wrong name is refused") {
    const Scratch folder;
    const auto options_of = [&](std::vector<std::string> arguments) {
        const std::filesystem::path file = folder.path() / "run.replay";
        arguments.insert(arguments.begin(), {"sim", "--ticks", "5", "--record", to_utf8(file)});
        REQUIRE(run(arguments).status == 0);
        return read_replay(file).header.options;
    };
    const RunOptions practice = options_of({"--mode", "practice", "--attack", "warning-shots", "--fleet", "wasp,gnat"});
    CHECK(practice.attack == "warning-shots");
    CHECK(practice.fleet == std::vector<std::string>{"wasp", "gnat"});
    CHECK(options_of({"--stage", "2", "--onwards"}).onwards);
    check_refusal(run({"sim", "--fleet", "wasp,wsap"}), 2, "wsap");
}

TEST_CASE("verify prints what sim printed, and needs no assets to do it") {
    const Scratch scratch;
    const std::string file = to_utf8(scratch.path() / "run.replay");
    const Outcome played = run({"sim", "--pilot", "sweeper", "--ticks", "700", "--record", file});
    CHECK(run({"verify", file}).out == played.out);

    const Outcome elsewhere = run({"verify", file}, scratch.path());
    CHECK(elsewhere.out == std::string(played.out).replace(played.out.rfind("true"), 4, "false"));

    scratch.write("run.replay", read_file(file).substr(0, 5000));
    check_refusal(run({"verify", file}), 1, "run.replay: is truncated");
}
