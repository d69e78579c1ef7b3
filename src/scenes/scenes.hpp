// The game's scenes. Each is private to its own file, and they open each other through these.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "game/stage/run.hpp"
#include "scenes/preview/stage_preview.hpp"
#include "scenes/scene.hpp"
#include "session/run_config.hpp"

namespace turncoat {

class Recording;
class World;
struct SavedRun;
struct VerifiedReplay;

namespace net {
struct Invitation;
}

/// `last` gives the seed to go on from.
std::unique_ptr<Scene> title_scene(const RunOptions& last);
/// Asks for a flagship and a difficulty, offering those in the options first, and starts the run.
std::unique_ptr<Scene> ship_select_scene(const RunOptions& options, bool fixed_seed = false);

/// Offers to resume an Expedition, or to set out on one of the options' mode.
std::unique_ptr<Scene> expedition_scene(const RunOptions& options);
std::unique_ptr<Scene> logbook_scene();
/// An Expedition's fleet, or once it has a result its summary. The World must outlive the scene.
std::unique_ptr<Scene> fleet_scene(const World& world, std::vector<const Feat*> new_feats = {});
std::unique_ptr<Scene> records_scene(const RunOptions& shown_first);
std::unique_ptr<Scene> play_scene(const RunConfig& config);
std::unique_ptr<Scene> pause_scene(const RunConfig& config, std::function<void()> skip_lesson = {},
                                   const World* expedition = nullptr);

/// Offers to host or to join, and looks for games on the local network.
std::unique_ptr<Scene> online_scene();
/// Joins that game at once.
std::unique_ptr<Scene> online_scene(const net::Invitation& invitation);
std::unique_ptr<Scene> lobby_scene(std::shared_ptr<Meeting> meeting);
/// The run that the meeting is launching.
std::unique_ptr<Scene> online_play_scene(const std::shared_ptr<Meeting>& meeting);
/// Says why the partner is gone, and offers to fly on. It closes itself if they come back.
std::unique_ptr<Scene> parted_scene(std::shared_ptr<Meeting> meeting, std::function<void()> fly_on);

std::unique_ptr<Scene> options_scene();
std::unique_ptr<Scene> controls_scene();
std::unique_ptr<Scene> hangar_scene();
/// Asks what to practise, offering the flagship and the difficulty of `last` first.
std::unique_ptr<Scene> practice_scene(const RunOptions& last);
/// The same, with all that was chosen for that run in hand. Backing out of it opens the title.
std::unique_ptr<Scene> back_to_practice(const RunConfig& last);

std::unique_ptr<Scene> tutorial_scene(const RunOptions& last);
/// What follows the tutorial, in place of results.
std::unique_ptr<Scene> tutorial_complete_scene(const RunConfig& config);

std::unique_ptr<Scene> replays_scene();
std::unique_ptr<Scene> mods_scene();
/// The same as it was left, with that row in hand.
std::unique_ptr<Scene> back_to_mods(std::size_t row);
std::unique_ptr<Scene> modes_scene(std::vector<const Mode*> modes, std::function<void(const Mode&, SceneStack&)> start);
std::unique_ptr<Scene> music_room_scene();

/// The seed also chooses the stage and the difficulty.
std::unique_ptr<Scene> demo_scene(std::uint64_t seed);

/// `name` is what the screen calls it.
std::unique_ptr<Scene> replay_viewer_scene(VerifiedReplay replay, std::string name);

enum class StoryPage : std::uint8_t { before_stage, ending, credits };

/// A page of the story, with the World's fleet. Null if the strings file has no such page.
std::unique_ptr<Scene> story_scene(const Content& content, const World& world, StoryPage chapter,
                                   int turned_before = 0);

/// Opens the page before the World's segment, unless the run has been told it. Returns whether it did.
bool show_story(RunConfig& config, const Content& content, const World& world, SceneStack& stack);

/// Opens the ending and the credits, if the run was won and its story has been told so far.
void show_ending(const RunConfig& config, const Content& content, const World& world, SceneStack& stack);

/// Victory or game over. The recording must outlive the scene.
std::unique_ptr<Scene> results_scene(const RunConfig& config, const Recording& recording, const SavedRun& saved);

/// Asks for a name, by typing or by pad, and stays open until `accept` takes one or the player backs out.
/// `purpose` is the layer of its screen that says what the name is for, and what a refusal means.
std::unique_ptr<Scene> name_scene(std::string purpose, std::function<bool(const std::string& name)> accept,
                                  const std::string& offered = {});
/// The same for what is shared with people of other languages, so its grid always has the Latin letters.
std::unique_ptr<Scene> code_scene(std::string purpose, std::function<bool(const std::string& code)> accept,
                                  const std::string& offered = {});

/// Whether the content has what the options name.
bool can_run(const Content& content, const RunOptions& options);

/// A stage for its designer, from that place in it.
std::unique_ptr<Scene> stage_preview_scene(const RunOptions& options, const StagePosition& start = {},
                                           const std::string& pilot = {}, const std::string& strategy = {});
std::unique_ptr<Scene> sprite_viewer_scene(const std::string& path);

/// `corner` is where the map has been moved to, and is shared so that it stays there when the map is loaded again.
std::unique_ptr<Scene> map_viewer_scene(std::shared_ptr<const Layout> layout, const std::string& name,
                                        std::shared_ptr<Vec2> corner);

struct FileInHand {
    std::filesystem::path path;  ///< Empty if there is none.
    std::function<void()> deleted{};
};

/// Offers to delete it, and in a browser to download it or to open another.
std::unique_ptr<Scene> file_scene(FileInHand file);
/// Asks whether to.
std::unique_ptr<Scene> delete_scene(const FileInHand& file);
/// Offers to export or import everything.
std::unique_ptr<Scene> player_files_scene();

/// `loss` says what will be reset, and `reset` does it to the options if the player agrees.
std::unique_ptr<Scene> reset_scene(std::string loss, std::function<void(Options&)> reset);

/// Asks whether to end the run, and calls `leave` if the player agrees.
std::unique_ptr<Scene> end_run_scene(std::function<void(SceneStack&)> leave);

/// Calls `leave` at once, unless a run is under way. Then it asks first.
void leave_run(SceneStack& stack, std::function<void(SceneStack&)> leave);

}  // namespace turncoat
