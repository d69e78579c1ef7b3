// A room for listening to the music. A track opens once the stage in which it plays has been reached.
#include "profile/progress.hpp"
#include "scenes/screen_scene.hpp"
#include "view/feedback/soundtrack.hpp"

namespace turncoat {
namespace {

struct Track {
    std::string path;
    bool open = true;
};

// In the order in which a campaign plays them, and then any others.
std::vector<Track> list_tracks(const Services& services) {
    const Run campaign(*services.content.gameplay.definitions, {});
    const Soundtrack soundtrack(services, campaign);
    const std::vector<std::string> installed = services.content.files.list("music", ".ogg");
    std::vector<Track> tracks;
    const auto add = [&](std::string_view path, bool open) {
        if (std::ranges::count(installed, path) > 0 && std::ranges::count(tracks, path, &Track::path) == 0)
            tracks.push_back({std::string(path), open});
    };
    const std::vector<const StageDef*>& stages = campaign.mode->stages;
    const auto reached = [&](std::size_t stage) {
        return stage == 0 || services.progress().stages.contains(stages[stage]->name);
    };

    add(title_track, true);
    for (std::size_t i = 0; i < stages.size(); ++i) {
        add(soundtrack.of(*stages[i]), reached(i));
        for (const Spawn& spawn : stages[i]->spawns) {
            if (spawn.boss()) add(soundtrack.of(*std::get<const HullKind*>(spawn.kind)), reached(i));
        }
    }
    add(results_track, true);
    add(soundtrack.ending(), reached(campaign.mode->open_stages() - 1));
    for (const std::string& path : installed) add(path, true);
    return tracks;
}

class MusicRoomScene final : public ScreenScene {
public:
    MusicRoomScene() : ScreenScene("music") {}

    std::optional<std::string_view> music() const override { return playing_; }

private:
    void set_up() override {
        tracks_ = list_tracks(services());
        list_ = std::make_unique<RowList>(screen()["rows"]);
        list_->set_count(tracks_.size());
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        list_->turn_page(input);
        const bool chosen = list_->update(input);
        if (input.back || input.pause) {
            go_back(stack);
        } else if (chosen && !tracks_.empty()) {
            choose(tracks_[list_->index()]);
        }
        refresh();
    }

    // The one that is playing stops.
    void choose(const Track& track) {
        if (!track.open) {
            screen()["menu-back"].play();
        } else {
            playing_ = playing_ == track.path ? "" : track.path;
        }
    }

    void refresh() const {
        show_list(*list_, [this](const WidgetRef& row, std::size_t index) {
            const Track& track = tracks_[index];
            const std::string name = stem_of(track.path);
            const std::string_view title = note_on(content(), "tracks", name);
            row["playing"].show(track.path == playing_);
            row["number"].fill(std::to_string(index + 1));
            row["title"].show(track.open);
            row["locked"].show(!track.open);
            fill_to_fit(row["title"], title.empty() ? name : title);
            if (index == list_->index())
                screen()["note"].fill(track.open ? note_on(content(), "track-notes", name)
                                                 : content().strings["music.how"]);
        });
    }

    std::vector<Track> tracks_;
    std::unique_ptr<RowList> list_;
    std::string playing_{title_track};
};

}  // namespace

std::unique_ptr<Scene> music_room_scene() {
    return std::make_unique<MusicRoomScene>();
}

}  // namespace turncoat
