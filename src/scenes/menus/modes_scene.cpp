// A list of the modes for which the title has no item, which are those of mods.
#include "scenes/screen_scene.hpp"
#include "ui/display_names.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

class ModesScene final : public ScreenScene {
public:
    ModesScene(std::vector<const Mode*> modes, std::function<void(const Mode&, SceneStack&)> start)
        : ScreenScene("modes"), modes_(std::move(modes)), start_(std::move(start)) {}

private:
    void set_up() override {
        list_ = std::make_unique<RowList>(screen()["rows"]);
        list_->set_count(modes_.size());
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        list_->turn_page(input);
        const bool chosen = list_->update(input);
        if (input.back) {
            go_back(stack);
        } else if (chosen) {
            screen()["menu-confirm"].play();
            start_(*modes_[list_->index()], stack);
        }
        refresh();
    }

    void refresh() const {
        show_list(*list_, [this](const WidgetRef& row, std::size_t index) {
            fill_to_fit(row["title"], title_of(content(), *modes_[index]));
        });
        const std::string_view blurb = modes_.empty() ? "" : note_on(content(), "blurbs", modes_[list_->index()]->name);
        for (const char* lines : {"blurb", "tall-blurb"}) fill_lines(screen()[lines], blurb);
    }

    std::vector<const Mode*> modes_;
    std::function<void(const Mode&, SceneStack&)> start_;
    std::unique_ptr<RowList> list_;
};

}  // namespace

std::unique_ptr<Scene> modes_scene(std::vector<const Mode*> modes,
                                   std::function<void(const Mode&, SceneStack&)> start) {
    return std::make_unique<ModesScene>(std::move(modes), std::move(start));
}

}  // namespace turncoat
