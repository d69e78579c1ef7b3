// `turncoat sim`.
#include <fmt/format.h>

#include <ostream>
#include <set>

#include "app/commands/commands.hpp"
#include "app/commands/frame_capture.hpp"
#include "app/commands/online.hpp"
#include "app/commands/output_file.hpp"
#include "app/commands/sim_output.hpp"
#include "content/mods/clashes.hpp"
#include "content/mods/mod_stack.hpp"
#include "core/file.hpp"
#include "pilot/pilot_set.hpp"
#include "replay/recording.hpp"
#include "replay/replay_file.hpp"
#include "session/run_config.hpp"

namespace turncoat {
namespace {

// Some runs have no end, such as an idle pilot's in Classic. With no --ticks they stop after an hour of play.
constexpr std::int64_t longest_run = std::int64_t{60} * 60 * ticks_per_second;

PlayerInput controls_for(char key, std::size_t index) {
    PlayerInput controls;
    switch (key) {
        case 'w': controls.steer({0, -1}); break;
        case 'a': controls.steer({-1, 0}); break;
        case 's': controls.steer({0, 1}); break;
        case 'd': controls.steer({1, 0}); break;
        case 'f': controls.hold(Button::fire); break;
        case '.': break;
        default: throw UsageError(fmt::format("key {} of --keys must be w, a, s, d, f or .", index + 1));
    }
    return controls;
}

/// Holds each key for one of Classic's steps.
class ScriptedInput final : public InputSource {
public:
    explicit ScriptedInput(std::string_view keys) {
        for (const char key : keys) steps_.push_back(controls_for(key, steps_.size()));
    }

    std::optional<Input> next(const World& world) override {
        return Input{{steps_.at(static_cast<std::size_t>(world.tick() / world.mode().pace))}};
    }

private:
    std::vector<PlayerInput> steps_;
};

std::int64_t last_tick(const SimCommand& command, const Mode& mode) {
    if (!command.keys) return command.ticks.value_or(longest_run);
    if (mode.pace == 1) throw UsageError("--keys needs --mode classic or --mode classic-convert");
    const std::int64_t typed = std::ssize(*command.keys) * mode.pace;
    return std::min(typed, command.ticks.value_or(typed));
}

// Also chooses the mod's own mode, unless another was asked for.
Content load_content(SimCommand& command, const Vfs& base, std::ostream& err) {
    const ModStack stack = ModStack::open(command.mods);
    if (!command.mode_given && !stack.mode().empty()) command.run.mode = stack.mode();
    err << describe_clashes(stack.mods);
    Content content = stack.load(base);
    if (command.language == english) return content;
    return {content, find_language(content.files, command.language), ScreenSet::desktop};
}

bool plays_as_installed(const Content& content, const Vfs& base) {
    return !content.files.modded() || *content.gameplay.sources == *load_gameplay(base).sources;
}

void warn_of_runaway(const World& world, std::set<std::string>& told, std::ostream& err) {
    const std::string& message = world.last_runaway();
    if (!message.empty() && told.insert(message).second)
        err << message << " (warning: it was stopped, and the run went on)\n";
}

void film(FrameCapture& capture, const World& world, const SimCommand& command) {
    capture.observe(world);
    const std::int64_t filmed = world.tick() - command.film_from;
    if (!command.film || filmed < 0 || filmed % command.film_every != 0) return;
    capture.save(world, film_frame(*command.film, world.tick()));
}

void check_outputs(const SimCommand& command, const ReadLog& inputs) {
    if (command.record && command.screenshot &&
        absolute(*command.record).lexically_normal() == absolute(*command.screenshot).lexically_normal()) {
        throw UsageError("--record and --screenshot name the same file");
    }
    if (command.record) check_output(*command.record, OutputKind::replay, inputs);
    if (command.screenshot) check_output(*command.screenshot, OutputKind::png, inputs);
}

std::optional<std::size_t> class_to_build(const SimCommand& command, const World& world) {
    if (command.held_to.empty()) return std::nullopt;
    const bool plans = command.strategy == "planner" || (command.strategy.empty() && command.pilot == "expert");
    if (world.expedition() == nullptr || !plans)
        throw UsageError("--class needs --mode expedition and --strategy planner");
    const std::vector<std::string> names = names_of(world.expedition()->rules->classes);
    const auto found = std::ranges::find(names, command.held_to);
    if (found == names.end()) throw UsageError(unknown("class", command.held_to, names));
    return static_cast<std::size_t>(found - names.begin());
}

void check_length(const SimCommand& command, std::int64_t end) {
    if (command.record && end > longest_replay)
        throw UsageError(fmt::format("a replay holds at most {} ticks", longest_replay));
}

// Into the working folder if it was not asked for, since it is all that can explain the fault.
[[noreturn]] void report_desync(const SimCommand& command, const Replay& replay) {
    const std::filesystem::path path =
        command.record.value_or(fmt::format("desync-{}-{:016x}.replay", command.online.host ? "host" : "guest",
                                            replay.checks.empty() ? 0 : replay.checks.back()));
    write_file(path, encode_replay(replay));
    throw Error(fmt::format("turncoat: the two games no longer agree, so the run has stopped. This side's replay is {}",
                            to_utf8(path)));
}

/// Flies it with the partner, and makes the command that of the run which they flew, to be played again for its output.
OnlineOutcome fly_first(SimCommand& command, const Content& content, const ReadLog& inputs, std::ostream& err) {
    check_outputs(command, inputs);
    if (command.film) prepare_film_folder(*command.film, inputs);
    OnlineOutcome flown = fly_online(command, content, command.ticks.value_or(longest_run), err);
    if (flown.desynced) report_desync(command, flown.replay);
    command.run = flown.replay.header.options;
    command.ticks = std::ssize(flown.replay.inputs);
    return flown;
}

std::unique_ptr<InputSource> source_for(const SimCommand& command, const World& world) {
    if (command.keys) return std::make_unique<ScriptedInput>(*command.keys);
    return std::make_unique<PilotSet>(command.pilot, command.run.players, command.run.seed, command.strategy,
                                      class_to_build(command, world));
}

}  // namespace

void sim(SimCommand command, const Vfs& base, std::ostream& out, std::ostream& err) {
    const ReadLog inputs;
    const Content content = load_content(command, base, err);
    // A guest flies the host's run.
    if (!command.online.join) {
        check_run(content, command.run);
        command.run = RunConfig{.options = command.run, .fixed_seed = command.seed_given}.options_in(
            *content.gameplay.definitions);
    }
    std::optional<OnlineOutcome> online;
    if (command.online.wanted()) online = fly_first(command, content, inputs, err);
    World world(content.gameplay.definitions, command.run);
    const std::int64_t end = last_tick(command, world.mode());
    check_length(command, end);
    const std::unique_ptr<InputSource> source =
        online ? std::make_unique<ReplayInput>(online->replay) : source_for(command, world);

    std::optional<FrameCapture> capture;
    if (command.screenshot || command.film) capture.emplace(content, world, command.width, command.height);
    std::optional<Recording> recording;
    if (command.record) recording.emplace(content.gameplay, command.run, command.keys ? "" : command.pilot);

    check_outputs(command, inputs);
    if (command.film) prepare_film_folder(*command.film, inputs);

    std::set<std::string> runaways;
    while (world.result == Result::running && world.tick() < end) {
        const Input input = source->next(world).value_or(Input{});
        world.step(input);
        warn_of_runaway(world, runaways, err);
        if (capture) film(*capture, world, command);
        if (recording) recording->play(input);
        if (command.ascii && world.tick() % world.mode().pace == 0) out << board_text(world) << '\n';
    }
    // Again, since a later stage reads its own pictures.
    check_outputs(command, inputs);
    if (recording && command.record) write_file(*command.record, encode_replay(recording->replay()));
    if (capture && command.screenshot) capture->save(world, *command.screenshot);
    RunMetadata known{.installed = plays_as_installed(content, base)};
    if (online) known.rollbacks = online->rollbacks;
    if (!command.ascii) out << outcome_json(world, known);
}

}  // namespace turncoat
