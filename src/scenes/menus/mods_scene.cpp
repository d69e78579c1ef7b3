// The mods in the player's folder. Choosing one lays it over the base game, in place of any other.
#include "content/mods/mod.hpp"
#include "core/file.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/row_list.hpp"

namespace turncoat {
namespace {

struct ModEntry {
    std::optional<std::filesystem::path> path;  ///< Nothing for the base game.
    std::string title{};                        ///< Empty until its row is first shown.
};

class ModsScene final : public ScreenScene {
public:
    ModsScene() : ScreenScene("mods") {}

private:
    void set_up() override {
        entries_.push_back({std::nullopt, content().strings["mods.base"]});
        if (const PlayerFiles* player = services().player) {
            for (const std::filesystem::path& path : find_mods(player->mods_folder)) entries_.push_back({path});
            for (const char* lines : {"folder", "tall-folder"})
                fill_lines(screen()[lines], to_utf8(player->mods_folder));
        }
        const auto in_use = [this](const ModEntry& entry) { return is_in_use(entry); };
        if (std::ranges::none_of(entries_, in_use)) entries_.push_back({services().mod->path, services().mod->title});

        list_ = std::make_unique<RowList>(screen()["rows"]);
        list_->set_count(entries_.size());
        list_->select(static_cast<std::size_t>(std::ranges::find_if(entries_, in_use) - entries_.begin()));
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        list_->turn_page(input);
        const bool chosen = list_->update(input);
        if (input.back) {
            go_back(stack);
        } else if (chosen && services().host != nullptr) {
            screen()["menu-confirm"].play();
            services().host->choose_mod(entries_[list_->index()].path);
        }
        refresh();
    }

    bool is_in_use(const ModEntry& entry) const {
        return services().mod ? entry.path == services().mod->path : !entry.path;
    }

    void refresh() {
        list_->show([this](const WidgetRef& row, std::size_t index) {
            ModEntry& entry = entries_[index];
            if (entry.title.empty() && entry.path) entry.title = mod_title(*entry.path);
            row["lit"].show(index == list_->index());
            row["in-use"].show(is_in_use(entry));
            fill_to_fit(row["title"], entry.title);
            fill_to_fit(row["file"], entry.path ? to_utf8(entry.path->filename()) : "");
        });
        screen()["left-button"].show(list_->more_above());
        screen()["right-button"].show(list_->more_below());
    }

    std::vector<ModEntry> entries_;
    std::unique_ptr<RowList> list_;
};

}  // namespace

std::unique_ptr<Scene> mods_scene() {
    return std::make_unique<ModsScene>();
}

}  // namespace turncoat
