#include "app/commands/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <limits>

#include "core/file.hpp"
#include "core/number.hpp"
#include "core/text.hpp"
#include "net/invitation.hpp"
#include "pilot/pilot.hpp"

namespace turncoat {
namespace {

constexpr const char* run_group = "Run";
constexpr int longest_side = 8192;

// CLI11's own conversions take "010" for octal and let "-1" wrap round, and its messages talk of types.
template <class Number>
Number whole_number(std::string_view option, std::string_view text, Number low, Number high) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < low || value > high) {
        throw UsageError(fmt::format("{} takes a whole number from {} to {}, not '{}'", option, low, high, text));
    }
    return value;
}

CLI::Option* add_option(CLI::App& app, const std::string& name, const char* value, const std::string& help,
                        const std::function<void(const std::string&)>& take) {
    return app.add_option(name)->description(help)->type_name(value)->each(take);
}

template <class Number, class Target>
CLI::Option* add_whole(CLI::App& app, const std::string& name, const std::string& help, Target& target, Number low,
                       Number high = std::numeric_limits<Number>::max()) {
    return add_option(app, name, "N", help,
                      [=, &target](const std::string& text) { target = whole_number(name, text, low, high); });
}

template <class Target>
CLI::Option* add_path(CLI::App& app, const std::string& name, const char* value, const std::string& help,
                      Target& target) {
    return add_option(app, name, value, help, [name, &target](const std::string& text) {
        if (text.empty()) throw UsageError(name + " needs a path");
        target = from_utf8(text);
    });
}

CLI::Option* add_choice(CLI::App& app, const std::string& what, const std::string& help,
                        const std::vector<std::string>& names, std::string& target) {
    return add_option(app, "--" + what, "NAME", fmt::format("{}: {}", help, fmt::join(names, ", ")),
                      [what, names, &target](const std::string& name) {
                          if (std::ranges::find(names, name) == names.end())
                              throw UsageError(unknown(what, name, names));
                          target = name;
                      });
}

CLI::Option* add_mods(CLI::App& app, const std::string& help, std::vector<std::filesystem::path>& mods) {
    const auto add = [&mods](const std::string& path) {
        if (path.empty()) throw UsageError("--mod needs a path");
        mods.push_back(from_utf8(path));
    };
    return add_option(app, "--mod", "PATH", help, add)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

// `command` is play's or sim's.
void add_run_options(CLI::App& app, auto& command) {
    RunOptions& run = command.run;
    for (CLI::Option* option : {
             app.add_option("--mode", run.mode, "campaign, expedition, practice, endless, boss-rush, classic and so on")
                 ->type_name("MODE"),
             add_mods(app, "A folder, zip or BulletML file to lay over the game, and over any given before",
                      command.mods),
             add_whole(app, "--stage", "Play this stage alone", run.stage, 1, 999),
             app.add_flag("--onwards", run.onwards, "Go on from --stage to the last"),
             app.add_option("--attack", run.attack, "Play this attack of a boss alone")->type_name("NAME"),
             add_option(app, "--fleet", "A,B", "The allies to start with, such as wasp,lancer:ace, or none",
                        [&run](const std::string& names) {
                            if (names.empty()) throw UsageError("--fleet needs hulls, or none");
                            run.fleet = comma_list(names);
                        }),
             add_whole(app, "--bullets", "How many --mode stress keeps in the field", run.bullets, 0,
                       Respawn::most_bullets),
             app.add_option("--difficulty", run.difficulty, "easy, normal, hard or insane")->type_name("LEVEL"),
             app.add_option("--ship", run.ship, "The flagship")->type_name("NAME"),
             app.add_option("--second-ship", run.second_ship, "The second player's, if it differs")->type_name("NAME"),
             add_whole(app, "--tier", "Of an expedition", run.tier, 1, 999),
             add_whole(app, "--players", "1, or 2 on one machine", run.players, 1, int{seat_count}),
             add_whole(app, "--seed", "For the run's random numbers", run.seed, std::uint64_t{0}),
             add_choice(app, "pilot", "An autopilot", pilot_names(), command.pilot),
             add_choice(app, "strategy", "What it tries to do", strategy_names(), command.strategy),
         }) {
        option->group(run_group);
    }
}

void add_online_options(CLI::App& app, OnlineOptions& online) {
    CLI::Option* host = add_option(app, "--host", "[ADDRESS:]PORT", "Wait there for a second player",
                                   [&online](const std::string& place) { online.host = place; });
    CLI::Option* join = add_option(app, "--join", "ADDRESS:PORT", "Be the second player of that host",
                                   [&online](const std::string& place) { online.join = place; });
    CLI::Option* code = add_option(app, "--code", "TEXT", "The secret that lets a guest in. A host can leave it out",
                                   [&online](const std::string& text) {
                                       if (net::plain_code(text).empty()) throw UsageError("--code needs some letters");
                                       online.code = text;
                                   });
    join->excludes(host)->needs(code);
    for (CLI::Option* option : {host, join, code}) {
        option->group("Online");
        for (const char* name : {"--second-ship", "--class", "--keys", "--link"}) {
            if (CLI::Option* other = app.get_option_no_throw(name)) option->excludes(other);
        }
    }
}

void check_online(const CLI::App& app, auto& command) {
    if (!command.online.wanted()) {
        if (!command.online.code.empty()) throw UsageError("--code needs --host or --join");
        return;
    }
    if (app.count("--players") > 0 && command.run.players != seat_count)
        throw UsageError("an online run has two players");
    command.run.players = seat_count;
}

void check_strategy(const auto& command) {
    if (!command.strategy.empty() && (command.pilot.empty() || !takes_strategy(command.pilot)))
        throw UsageError("--strategy needs --pilot novice, gunner or expert");
}

void add_sim_options(CLI::App& app, SimCommand& sim) {
    add_run_options(app, sim);
    app.add_option("--class", sim.held_to, "The one class that a planner builds in an expedition")
        ->type_name("NAME")
        ->needs("--pilot")
        ->group(run_group);
    add_whole(app, "--ticks", "Stop after this many ticks, 60 to a second", sim.ticks, std::int64_t{0},
              std::int64_t{1'000'000'000});
    app.add_option("--language", sim.language, "Of its pictures, such as de or pt_BR")->type_name("CODE");
    add_path(app, "--record", "FILE", "Keep the run as a replay", sim.record);
    add_path(app, "--screenshot", "PNG", "Draw the last tick into this file", sim.screenshot);
    CLI::Option* film = add_path(app, "--film", "DIR", "Draw ticks into this folder, as TICK.png", sim.film);
    add_whole(app, "--from", "The first tick to film", sim.film_from, std::int64_t{1})->needs(film);
    add_whole(app, "--every", "Ticks between the film's pictures, 1 unless given", sim.film_every, 1)->needs(film);
    add_option(app, "--size", "WxH", "The size of pictures, 1280x720 unless given", [&sim](std::string_view size) {
        const std::size_t cross = size.find('x');
        if (cross == std::string::npos)
            throw UsageError(fmt::format("--size takes WxH, like 1280x720, not '{}'", size));
        sim.width = whole_number("the width in --size", size.substr(0, cross), 16, longest_side);
        sim.height = whole_number("the height in --size", size.substr(cross + 1), 16, longest_side);
    });
    CLI::Option* keys = add_option(app, "--keys", "KEYS", "For Classic, one key a step: w a s d, f to fire, . for none",
                                   [&sim](const std::string& text) { sim.keys = text; });
    keys->excludes("--pilot")->excludes("--players");
    app.add_flag("--ascii", sim.ascii, "Print Classic's grid after each step, in place of the JSON")->needs(keys);
}

void add_trace_options(CLI::App& app, TraceCommand& trace) {
    const auto add_number = [&app](const std::string& name, const std::string& help, double& target) {
        add_option(app, name, "X", help, [name, &target](const std::string& text) {
            const std::optional<double> value = parse_number(text);
            if (!value) throw UsageError(fmt::format("{} takes a number, not '{}'", name, text));
            target = *value;
        });
    };
    add_path(app, "pattern", "FILE", "A BulletML file", trace.file)->required();
    add_whole(app, "--ticks", "How long to run it, 300 unless given", trace.options.ticks, 0);
    add_whole(app, "--every", "Ticks between printings, 30 unless given", trace.options.every, 1);
    add_number("--rank", "The value of $rank, 0.5 unless given", trace.options.rank);
    add_number("--rand", "The value of every $rand, 0.5 unless given", trace.options.rand);
}

// `play` is what is meant when no command is named.
void name_the_command(const CLI::App& app, std::vector<std::string>& arguments) {
    std::vector<std::string> commands;
    for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
    const auto is_command = [&](const std::string& word) {
        return std::ranges::find(commands, word) != commands.end();
    };
    const auto is_question = [](const std::string& word) {
        return word == "-h" || word == "--help" || word == "--version";
    };

    if (!arguments.empty() && !arguments.front().starts_with('-') && !is_command(arguments.front())) {
        throw UsageError(unknown("command", arguments.front(), commands));
    }
    // A mod may well be called "new".
    std::vector<std::string> words = arguments;
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (arguments[i - 1] == "--mod" || arguments[i - 1] == "--mode") words[i].clear();
    }
    if (std::ranges::none_of(words, is_command) && std::ranges::none_of(words, is_question)) {
        arguments.insert(arguments.begin(), "play");
    }
}

void refuse_extras(const CLI::App& app) {
    const std::vector<std::string> extras = app.remaining(true);
    if (extras.empty()) return;
    if (!extras.front().starts_with('-')) throw UsageError(fmt::format("did not expect '{}'", extras.front()));

    std::vector<std::string> options{"--data-dir"};
    for (const CLI::App* command : app.get_subcommands()) {
        for (const CLI::Option* option : command->get_options()) {
            if (option->nonpositional()) options.push_back(option->get_name());
        }
    }
    throw UsageError(unknown("option", extras.front(), options));
}

}  // namespace

Command parse_command_line(std::vector<std::string> arguments) {
    PlayCommand play;
    SimCommand sim;
    WatchCommand watch;
    VerifyCommand verify;
    TraceCommand trace;
    PreviewCommand preview;
    NewCommand start;
    TemplatesCommand templates;
    CheckCommand check;
    PackCommand pack;
    std::filesystem::path archive;

    CLI::App app("Turncoat: a shoot-'em-up in which every enemy can be turned to your side.", "turncoat");
    // On Windows CLI11 would take a path that starts with a slash for an option.
    app.allow_windows_style_options(false);
    app.allow_extras()->fallthrough()->require_subcommand(0, 1);
    app.set_version_flag("--version", "turncoat " TURNCOAT_VERSION);
    add_path(app, "--data-dir", "DIR", "Keep the player's files in this folder", play.data_folder);
    CLI::App& play_app = *app.add_subcommand("play", "Play in a window. Any Run option skips the menus");
    CLI::App& sim_app = *app.add_subcommand("sim", "Run with no display or sound, and print the outcome as JSON");
    CLI::App& watch_app = *app.add_subcommand("watch", "Show a replay");
    CLI::App& verify_app =
        *app.add_subcommand("verify", "Run a replay again with no display, and check what it claims");
    CLI::App& trace_app = *app.add_subcommand("trace", "Print where a BulletML pattern's bullets go");
    CLI::App& preview_app =
        *app.add_subcommand("preview", "Show a pattern, map or sprite, and reload it when it is saved");
    CLI::App& new_app = *app.add_subcommand("new", "Start a mod that is ready to play");
    CLI::App& templates_app =
        *app.add_subcommand("templates", "Write Tiled templates for a mod's own ships and pickups");
    CLI::App& check_app = *app.add_subcommand("check", "List every problem in a mod or in one file");
    CLI::App& pack_app = *app.add_subcommand("pack", "Check a mod's folder, and make a zip of it");
    CLI::App& export_app = *app.add_subcommand("export", "Put all of the player's files into one zip");
    CLI::App& import_app = *app.add_subcommand("import", "Add what was exported to the player's files");
    add_run_options(play_app, play);
    play_app.add_option("--link", play.link, "Offer the run that a shared link names, or accept an invitation")
        ->type_name("LINK");
    add_path(export_app, "zip", "ZIP", "The file to write", archive)->required();
    add_path(import_app, "zip", "ZIP", "From a browser or a desktop", archive)->required();
    play_app.add_option("--language", play.language, "Such as de or pt_BR, for this launch")->type_name("CODE");
    add_sim_options(sim_app, sim);
    add_online_options(play_app, play.online);
    add_online_options(sim_app, sim.online);
    add_path(watch_app, "replay", "FILE", "A replay", watch.replay)->required();
    add_path(verify_app, "replay", "FILE", "A replay", verify.replay)->required();
    add_trace_options(trace_app, trace);
    add_path(preview_app, "file", "FILE", "A pattern, map or sprite", preview.file)->required();
    add_path(preview_app, "--png", "OUT", "Draw it into this file, with no window", preview.png);
    add_path(new_app, "folder", "DIR", "A folder that is new or empty", start.folder)->required();
    add_path(templates_app, "folder", "DIR", "The mod", templates.folder)->required();
    add_path(check_app, "path", "PATH", "A file, folder or zip", check.path)->required();
    add_path(pack_app, "folder", "DIR", "The mod", pack.folder)->required();
    add_path(pack_app, "zip", "ZIP", "The file to write", pack.zip)->required();
    add_mods(check_app, "Another mod that it needs beneath it", check.mods);
    add_mods(pack_app, "Another mod that it needs beneath it", pack.mods);

    name_the_command(app, arguments);
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::CallForVersion& version) {
        return PrintCommand{std::string(version.what()) + "\n"};
    } catch (const CLI::CallForHelp&) {
        return PrintCommand{app.help()};
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (sim_app.count("--size") > 0 && !sim.screenshot && !sim.film)
        throw UsageError("--size needs --screenshot or --film");
    refuse_extras(app);
    check_strategy(play);
    check_strategy(sim);
    check_online(play_app, play);
    check_online(sim_app, sim);

    sim.mode_given = sim_app.count("--mode") > 0;
    sim.seed_given = sim_app.count("--seed") > 0;
    preview.data_folder = play.data_folder;
    if (sim_app.parsed()) return sim;
    if (preview_app.parsed()) return preview;
    if (new_app.parsed()) return start;
    if (templates_app.parsed()) return templates;
    if (check_app.parsed()) return check;
    if (pack_app.parsed()) return pack;
    if (export_app.parsed()) return TransferCommand{TransferCommand::Way::out, archive, play.data_folder};
    if (import_app.parsed()) return TransferCommand{TransferCommand::Way::in, archive, play.data_folder};
    if (watch_app.parsed()) return WatchCommand{watch.replay, play.data_folder};
    if (verify_app.parsed()) return verify;
    if (trace_app.parsed()) return trace;
    play.skip_menus = !play_app
                           .get_options([](const CLI::Option* option) {
                               return option->get_group() == run_group && option->count() > 0;
                           })
                           .empty();
    if (play.skip_menus && !play.link.empty()) throw UsageError("--link names its own run, so it takes no Run option");
    play.seed_given = play_app.count("--seed") > 0;
    play.mode_given = play_app.count("--mode") > 0;
    return play;
}

}  // namespace turncoat
