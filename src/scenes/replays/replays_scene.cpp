// The list of the player's replays. It shows what their headers claim, and verifies one before it is watched or saved.
#include "core/file.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/file_errors.hpp"

namespace turncoat {
namespace {

using Entry = ReplayFolder::Entry;

std::string_view word_for(ReplayCategory shelf) {
    constexpr std::array words{"named", "records", "latest"};
    return words[static_cast<std::size_t>(shelf)];
}

std::string_view reason_of(const Entry& entry) {
    return reason_in(entry.problem, entry.path);
}

class ReplaysScene final : public ScreenScene {
public:
    ReplaysScene() : ScreenScene("replays") {}

    // One may have been deleted or opened meanwhile.
    void resume() override {
        if (services().player == nullptr) return;
        std::vector<Entry> now = services().player->replays.list();
        if (now.size() == entries_.size()) return;
        entries_ = std::move(now);
        list_->set_count(entries_.size());
        refresh();
    }

private:
    void set_up() override {
        list_ = std::make_unique<RowList>(screen()["rows"]);
        if (services().player) entries_ = services().player->replays.list();
        list_->set_count(entries_.size());
        screen()["kept"].fill(std::to_string(ReplayFolder::latest_kept));
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.back) {
            go_back(stack);
        } else if (input.restart) {
            stack.push(file_scene({entries_.empty() ? "" : entries_[list_->index()].path}));
        } else if (!entries_.empty()) {
            list_->turn_page(input);
            const bool to_watch = list_->update(input);
            if (to_watch || input.extra) choose(to_watch, stack);
        }
        refresh();
    }

    void choose(bool to_watch, SceneStack& stack) {
        const auto opened = [this, to_watch](VerifiedReplay verified, SceneStack& scenes) {
            screen()["menu-confirm"].play();
            Entry& entry = entries_[list_->index()];
            entry.header = verified.replay.header;
            if (to_watch) {
                scenes.push(replay_viewer_scene(
                    std::move(verified), entry.shelf == ReplayCategory::named ? entry.name() : entry.header->date));
            } else {
                scenes.push(name_scene("replay", [this, replay = verified.replay](const std::string& name) {
                    return save_as(replay, name);
                }));
            }
        };
        open_replay(entries_[list_->index()].path, stack, {opened, [this](const Error& error) { refuse(error); }});
    }

    /// The row in hand gives the reason in place of its claims.
    void refuse(const Error& error) {
        screen()["menu-back"].play();
        Entry& entry = entries_[list_->index()];
        entry.header.reset();
        entry.problem = error.what();
        services().player->complain(entry.problem);
        refresh();
    }

    bool save_as(const Replay& replay, const std::string& name) {
        const std::optional<std::filesystem::path> path = services().player->save_replay(replay, name);
        if (!path) return false;
        entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(list_->index()), {*path, ReplayCategory::named});
        list_->set_count(entries_.size());
        return true;
    }

    void refresh() {
        show_list(*list_, [this](const WidgetRef& row, std::size_t index) {
            entries_[index].read();
            show_entry(row, entries_[index]);
        });
        screen()["none"].show(entries_.empty());
        screen()["some"].show(!entries_.empty());
        screen()["position"].fill(
            {{"number", std::to_string(list_->index() + 1)}, {"count", std::to_string(entries_.size())}});

        if (entries_.empty()) return;
        entries_[list_->index()].read();
        show_detail(entries_[list_->index()]);
    }

    void show_detail(const Entry& entry) const {
        screen()["file"].show(entry.header.has_value());
        screen()["refusal"].show(!entry.header);
        fill_to_fit(screen()["file"], to_utf8(services().page ? entry.path.filename() : entry.path));
        fill_to_fit(screen()["refusal"], reason_of(entry));
        fill_lines(screen()["tall-refusal"], reason_of(entry));
        if (const std::optional<WidgetRef> flagships = screen().find("flagships")) show_flagships(*flagships, entry);
    }

    void show_flagships(const WidgetRef& text, const Entry& entry) const {
        text.show(false);
        if (!entry.header) return;
        const RunOptions& options = entry.header->options;
        const Mode* mode = find_named(content().gameplay.definitions->modes, options.mode);
        text.show(mode == nullptr || !mode->grid);
        text.fill(flagships_title(content(), options.ship, options.second_ship));
    }

    // A header of format 1 does not say what a continue wiped, but the records do.
    std::int64_t points_of(const Entry& entry, const ReplayHeader& header) const {
        const PlayerFiles& player = *services().player;
        const bool in_doubt = header.format == 1 && header.options.continues;
        const Score* score = in_doubt ? player.scores.with_replay(player.replays.relative_path(entry.path)) : nullptr;
        return score != nullptr && score->ticks == header.claimed.ticks ? score->points : header.claimed.best();
    }

    void show_entry(const WidgetRef& row, const Entry& entry) const {
        row["state"].show_only(entry.header ? "readable" : "unreadable");
        if (!entry.header) {
            fill_to_fit(row["file-name"], to_utf8(entry.path.filename()));
            fill_to_fit(row["reason"], reason_of(entry));
            return;
        }
        const ReplayHeader& header = *entry.header;
        const Strings& strings = content().strings;
        fill_to_fit(row["date"], header.date.substr(0, std::string_view("YYYY-MM-DD HH:MM").size()));
        fill_to_fit(row["name"], entry.shelf == ReplayCategory::named ? entry.name() : strings["replays.unnamed"]);
        fill_to_fit(row["run"], title_of(content(), header.options));
        fill_to_fit(row["score"], strings.number(points_of(entry, header)));
        row["result"].show_only(turncoat::word_for(header.claimed.result));
        const Mode* mode = find_named(content().gameplay.definitions->modes, header.options.mode);
        row["lost"].fill(
            segment_title(content(), "records", mode ? mode->order : StageOrder::stages, header.claimed.stage));
        row["time"].fill(strings.duration(header.claimed.ticks));
        row["shelf"].show_only(word_for(entry.shelf));
        row["assisted"].show(header.assisted);
        fill_to_fit(row["pilot"], header.pilot);
    }

    std::vector<Entry> entries_;
    std::unique_ptr<RowList> list_;
};

}  // namespace

std::unique_ptr<Scene> replays_scene() {
    return std::make_unique<ReplaysScene>();
}

}  // namespace turncoat
