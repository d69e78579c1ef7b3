// The list of the player's replays. It shows what their headers claim, and verifies one before it is watched or saved.
#include "core/file.hpp"
#include "platform/devices.hpp"
#include "replay/replay_file.hpp"
#include "scenes/player_files.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/titles.hpp"
#include "scenes/ui/fit.hpp"
#include "scenes/ui/row_list.hpp"

namespace turncoat {
namespace {

using Entry = ReplayFolder::Entry;

std::string_view word_for(Shelf shelf) {
    constexpr std::array words{"named", "records", "latest"};
    return words[static_cast<std::size_t>(shelf)];
}

std::string_view reason_of(const Entry& entry) {
    return reason_in(entry.problem, entry.path);
}

class ReplaysScene final : public ScreenScene {
public:
    ReplaysScene() : ScreenScene("replays") {}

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
            screen()["menu-back"].play();
            stack.pop();
        } else if (!entries_.empty()) {
            list_->turn_page(input);
            const bool to_watch = list_->update(input);
            if (to_watch || input.extra) choose(to_watch, stack);
        }
        refresh();
    }

    void choose(bool to_watch, SceneStack& stack) {
        Entry& entry = entries_[list_->index()];
        const std::shared_ptr<const Replay> replay = open(entry);
        screen()[replay ? "menu-confirm" : "menu-back"].play();
        if (!replay) return;
        if (to_watch) {
            stack.push(
                watch_scene(replay, entry.shelf == Shelf::named ? to_utf8(entry.path.stem()) : replay->header.date));
        } else {
            stack.push(
                name_scene("replay", [this, replay](const std::string& name) { return save_as(*replay, name); }));
        }
    }

    /// Null if it is refused. Its row then gives the reason in place of its claims.
    std::shared_ptr<const Replay> open(Entry& entry) const {
        try {
            return read_verified_replay(entry.path);
        } catch (const Error& error) {
            entry.header.reset();
            entry.problem = error.what();
            services().player->complain(entry.problem);
            return nullptr;
        }
    }

    bool save_as(const Replay& replay, const std::string& name) {
        const std::optional<std::filesystem::path> path = services().player->save_replay(replay, name);
        if (!path) return false;
        entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(list_->index()),
                        {*path, Shelf::named, replay.header});
        list_->set_count(entries_.size());
        return true;
    }

    void refresh() const {
        list_->show([this](const Piece& row, std::size_t index) {
            row["lit"].show(index == list_->index());
            show_entry(row, entries_[index]);
        });
        screen()["none"].show(entries_.empty());
        screen()["some"].show(!entries_.empty());
        screen()["left-button"].show(list_->more_above());
        screen()["right-button"].show(list_->more_below());
        screen()["position"].fill(
            {{"number", std::to_string(list_->index() + 1)}, {"count", std::to_string(entries_.size())}});

        const Devices& devices = services().devices;
        screen()["confirm-key"].fill(devices.label(Action::confirm));
        screen()["extra-key"].fill(devices.label(Action::extra));
        screen()["back-key"].fill(devices.label(Action::back));
        if (!entries_.empty()) show_detail(entries_[list_->index()]);
    }

    void show_detail(const Entry& entry) const {
        screen()["file"].show(entry.header.has_value());
        screen()["refusal"].show(!entry.header);
        fill_to_fit(screen()["file"], to_utf8(entry.path));
        fill_to_fit(screen()["refusal"], reason_of(entry));
        fill_lines(screen()["tall-refusal"], reason_of(entry));
    }

    void show_entry(const Piece& row, const Entry& entry) const {
        row["state"].show_only(entry.header ? "readable" : "unreadable");
        if (!entry.header) {
            fill_to_fit(row["file-name"], to_utf8(entry.path.filename()));
            fill_to_fit(row["reason"], reason_of(entry));
            return;
        }
        const ReplayHeader& header = *entry.header;
        const Strings& strings = content().strings;
        fill_to_fit(row["date"], header.date.substr(0, std::string_view("YYYY-MM-DD HH:MM").size()));
        fill_to_fit(row["name"], entry.shelf == Shelf::named ? to_utf8(entry.path.stem()) : strings["replays.unnamed"]);
        fill_to_fit(row["run"], title_of(content(), header.options));
        fill_to_fit(row["score"], strings.number(header.claimed.score));
        row["result"].show_only(turncoat::word_for(header.claimed.result));
        const Mode* mode = find_named(content().gameplay.definitions->modes, header.options.mode);
        row["lost"].fill(leg_title(content(), "records", mode ? mode->order : Order::stages, header.claimed.stage));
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
