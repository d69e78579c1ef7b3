// What the command line can ask for, and the functions that do it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/content.hpp"
#include "content/diagnostics.hpp"
#include "game/stage/run.hpp"
#include "pattern/trace.hpp"

namespace turncoat {

/// The command line was wrong, which is exit status 2. Any other Error is status 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Each place is "ADDRESS:PORT", and a host's may be only the port.
struct OnlineOptions {
    bool wanted() const { return host || join; }

    std::optional<std::string> host;
    std::optional<std::string> join;
    std::string code;
};

struct PlayCommand {
    OnlineOptions online;
    RunOptions run;
    std::string pilot;
    std::string strategy;
    std::string language;  ///< In place of the option, until that is changed.
    std::string link;
    bool skip_menus = false;
    bool seed_given = false;
    bool mode_given = false;
    std::vector<std::filesystem::path> mods;
    std::optional<std::filesystem::path> data_folder;
};

struct SimCommand {
    OnlineOptions online;
    RunOptions run;
    std::string pilot = "idle";
    std::string strategy;
    std::string held_to;  ///< The class that it builds.
    bool mode_given = false;
    bool seed_given = false;
    std::vector<std::filesystem::path> mods;
    std::string language = "en";  ///< Of its pictures.
    std::optional<std::int64_t> ticks;
    std::optional<std::string> keys;
    bool ascii = false;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> film;
    std::int64_t film_from = 1;
    int film_every = 1;
    int width = 1280;
    int height = 720;
};

struct WatchCommand {
    std::filesystem::path replay;
    std::optional<std::filesystem::path> data_folder;
};

struct PreviewCommand {
    std::filesystem::path file;
    std::optional<std::filesystem::path> png;
    std::optional<std::filesystem::path> data_folder;
};

struct VerifyCommand {
    std::filesystem::path replay;
};

struct TraceCommand {
    std::filesystem::path file;
    pattern::TraceOptions options;
};

struct NewCommand {
    std::filesystem::path folder;
};

struct TemplatesCommand {
    std::filesystem::path folder;
};

struct CheckCommand {
    std::filesystem::path path;
    std::vector<std::filesystem::path> mods{};  ///< That it is made to lie over.
};

struct PackCommand {
    std::filesystem::path folder;
    std::filesystem::path zip;
    std::vector<std::filesystem::path> mods{};
};

struct TransferCommand {
    enum class Way : bool { out, in };

    Way way = Way::out;
    std::filesystem::path file;
    std::optional<std::filesystem::path> data_folder;
};

/// Help or the version.
struct PrintCommand {
    std::string text;
};

using Command = std::variant<PlayCommand, SimCommand, WatchCommand, PreviewCommand, VerifyCommand, TraceCommand,
                             NewCommand, TemplatesCommand, CheckCommand, PackCommand, TransferCommand, PrintCommand>;

/// Throws a UsageError if the definitions have no such mode, difficulty, ship or stage.
void check_run(const Content& content, const RunOptions& options);

/// It opens the assets itself, so that its window need not wait for them.
void play(const PlayCommand& command, const std::filesystem::path& assets, std::ostream& err);
void watch(const WatchCommand& command, const Vfs& base_files, std::ostream& err);
void preview(const PreviewCommand& command, const Vfs& base, std::ostream& err);
void sim(SimCommand command, const Vfs& base, std::ostream& out, std::ostream& err);
/// Exports or imports the player's files.
void transfer(const TransferCommand& command, std::ostream& out, std::ostream& err);

void start_mod(const NewCommand& command, const Vfs& base, std::ostream& out);
void write_templates(const TemplatesCommand& command, const Vfs& base, std::ostream& out);

// These list each problem on `err` and their count on `out`, and return false if any is an error.
bool check(const CheckCommand& command, const Vfs& base, std::ostream& out, std::ostream& err);
bool pack(const PackCommand& command, const Vfs& base, std::ostream& out, std::ostream& err);

/// Writes all of the map's visible tile and image layers at full size. The map may be anywhere, and may refer to
/// files anywhere. Throws an Error that names the file at fault.
void save_map_picture(const std::filesystem::path& map, const std::filesystem::path& png);

/// Whether it is settings.toml, scores.toml or progress.toml, or a copy such as settings.toml.bak, outside any mod.
bool is_player_file(const std::filesystem::path& path);

/// Reads it as the game would, and changes nothing.
std::vector<Diagnostic> check_player_file(const std::filesystem::path& path);

}  // namespace turncoat
