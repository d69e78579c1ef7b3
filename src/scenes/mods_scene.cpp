// The mods in the player's folder. Choosing one lays it over the base game, in place of any other.
#include "content/mod.hpp"
#include "core/file.hpp"
#include "platform/devices.hpp"
#include "scenes/player_files.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/ui/fit.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

struct Entry {
    std::optional<std::filesystem::path> path;  ///< Nothing for the base game.
    std::string title;
};

// One that cannot be opened is listed all the same, and choosing it says what is wrong.
Entry entry_for(const std::filesystem::path& path) {
    try {
        return {path, open_mod(path).title};
    } catch (const Error&) {
        return {path, to_utf8(path.stem())};
    }
}

class ModsScene final : public ScreenScene {
public:
    ModsScene() : ScreenScene("mods") {}

private:
    void set_up() override {
        entries_.push_back({std::nullopt, content().strings["mods.base"]});
        if (const PlayerFiles* player = services().player) {
            for (const std::filesystem::path& path : find_mods(player->mods_folder))
                entries_.push_back(entry_for(path));
            fill_lines(screen()["folder"], to_utf8(player->mods_folder));
        }
        const auto in_use = [this](const Entry& entry) { return is_in_use(entry); };
        if (std::ranges::none_of(entries_, in_use)) entries_.push_back({services().mod->path, services().mod->title});
        index_ = static_cast<std::size_t>(std::ranges::find_if(entries_, in_use) - entries_.begin());

        screen()["confirm-key"].fill(services().devices.label(Action::confirm));
        screen()["back-key"].fill(services().devices.label(Action::back));
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.up != input.down) {
            index_ = cycle(index_, entries_.size(), input.up, input.down);
            screen()["menu-move"].play();
        }
        if (input.back) {
            screen()["menu-back"].play();
            stack.pop();
        } else if (input.confirm && services().host) {
            screen()["menu-confirm"].play();
            services().host->choose_mod(entries_[index_].path);
        }
        refresh();
    }

    bool is_in_use(const Entry& entry) const {
        return services().mod ? entry.path == services().mod->path : !entry.path;
    }

    void refresh() {
        const std::vector<Piece> rows = screen()["rows"].children();
        first_shown_ = scrolled_to(index_, first_shown_, rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::size_t index = first_shown_ + i;
            rows[i].show(index < entries_.size());
            if (index >= entries_.size()) continue;
            const Entry& entry = entries_[index];
            rows[i]["lit"].show(index == index_);
            rows[i]["in-use"].show(is_in_use(entry));
            fill_to_fit(rows[i]["title"], entry.title);
            fill_to_fit(rows[i]["file"], entry.path ? to_utf8(entry.path->filename()) : "");
        }
        screen()["more-below"].show(first_shown_ + rows.size() < entries_.size());
    }

    std::vector<Entry> entries_;
    std::size_t index_ = 0;
    std::size_t first_shown_ = 0;
};

}  // namespace

std::unique_ptr<Scene> mods_scene() {
    return std::make_unique<ModsScene>();
}

}  // namespace turncoat
