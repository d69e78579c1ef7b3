#include "app/commands/run_command.hpp"

#include <ostream>

#include "app/assets.hpp"
#include "app/commands/command_line.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/sim_output.hpp"
#include "content/bulletml/bulletml.hpp"
#include "core/encoding.hpp"
#include "core/file.hpp"
#include "platform/window/display.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"

namespace turncoat {
namespace {

// A replay needs nothing but itself, so assets that are missing or broken only mean that it is not theirs.
bool is_installed(const ReplayHeader& header, const std::filesystem::path& home) {
    try {
        return fingerprint(*load_gameplay(open_assets(find_assets(home))).sources) == header.gameplay_fingerprint;
    } catch (const Error&) {
        return false;
    }
}

struct CommandRunner {
    void operator()(const PrintCommand& command) const { out << command.text; }
    void operator()(const PlayCommand& command) const { play(command, find_assets(home), err); }
    void operator()(const SimCommand& command) const { sim(command, assets(), out, err); }
    void operator()(const TransferCommand& command) const { transfer(command, out, err); }
    void operator()(const NewCommand& command) const { start_mod(command, assets(), out); }
    void operator()(const TemplatesCommand& command) const { write_templates(command, assets(), out); }
    void operator()(const CheckCommand& command) const { passed = check(command, assets(), out, err); }
    void operator()(const PackCommand& command) const { passed = pack(command, assets(), out, err); }
    void operator()(const PreviewCommand& command) const {
        if (command.png && lower_case(to_utf8(command.file.extension())) == ".tmx") {
            save_map_picture(command.file, *command.png);
        } else {
            preview(command, assets(), err);
        }
    }
    void operator()(const WatchCommand& command) const {
        refuse_special_file(command.replay);
        watch(command, assets(), err);
    }
    void operator()(const VerifyCommand& command) const {
        refuse_special_file(command.replay);
        const Replay replay = read_replay(command.replay);
        const World end = verify(replay, to_utf8(command.replay));
        out << outcome_json(end, {.assisted = replay.header.assisted, .installed = is_installed(replay.header, home)});
    }
    void operator()(const TraceCommand& command) const {
        pattern::trace(read_bulletml(read_file(command.file), to_utf8(command.file)), command.options, out);
    }

    Vfs assets() const { return open_assets(find_assets(home)); }

    const std::filesystem::path& home;
    std::ostream& out;
    std::ostream& err;
    bool& passed;
};

}  // namespace

void check_run(const Content& content, const RunOptions& options) {
    try {
        const Run checked(*content.gameplay.definitions, options);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

int run_command(const std::vector<std::string>& arguments, const std::filesystem::path& home, std::ostream& out,
                std::ostream& err) {
    try {
        bool passed = true;
        std::visit(CommandRunner{home, out, err, passed}, parse_command_line(arguments));
        if (!out.flush()) throw Error("turncoat: cannot write to standard output");
        return passed ? 0 : 1;
    } catch (const UsageError& error) {
        err << "turncoat: " << error.what() << " (see turncoat --help)\n";
        return 2;
    } catch (const NoDisplay& error) {
        err << "turncoat: " << error.what() << ". To run the game without one, use 'turncoat sim'.\n";
    } catch (const Error& error) {
        err << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        err << "turncoat: there is not enough memory\n";
    }
    return 1;
}

}  // namespace turncoat
