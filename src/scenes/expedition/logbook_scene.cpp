// Pages of cards under tabs: a run's fleet, its summary once it has ended, or the player's whole logbook.
#include <algorithm>

#include "scenes/expedition/logbook_pages.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "ui/button_mash_guard.hpp"
#include "view/expedition/fleet_strips.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

class LogbookScene final : public ScreenScene {
public:
    LogbookScene(const World* world, std::vector<const Feat*> new_feats)
        : ScreenScene("logbook"), world_(world), new_feats_(std::move(new_feats)) {}

    bool overlay() const override { return true; }
    bool is_idle() const override { return true; }

private:
    void set_up() override {
        art_ = std::make_unique<ExpeditionArt>(content(), textures());
        list_ = std::make_unique<RowList>(screen()["rows"]);
        tabs_ = screen()["tabs"].children();
        screen()["standing"].show(world_ != nullptr);
        art_->put(screen()["picture"], world_ ? SpriteDef{} : art_->scene("letter"));
        screen()["title"].fill(content().strings.at("logbook", heading()));
        if (world_) {
            pages_ = pages_of_run({content(), *world_->expedition()->rules, *art_}, *world_, new_feats_);
            show_allies(screen()["allies"], *world_, *art_);
            show_classes(screen()["classes"], *world_->expedition(), *art_);
        } else {
            load_found_hulls();
            pages_ =
                pages_of_player({content(), content().gameplay.definitions->expedition, *art_}, services().progress());
        }
        turn_to(0);
        refresh();
    }

    // A run's are in the pool already, from the scene below.
    void load_found_hulls() const {
        HullSet found;
        for (const HullKind& hull : content().gameplay.definitions->hulls) {
            if (services().progress().turned.contains(hull.name)) found.insert(&hull);
        }
        load_hulls(content().gameplay, found, content(), textures(), 1);
    }

    std::string_view heading() const {
        if (!world_) return "title";
        if (world_->result == Result::running) return "fleet";
        return world_->result == Result::cleared ? "won" : "lost";
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const bool ended = world_ != nullptr && world_->result != Result::running;
        const bool confirmed = guard_.update(input.confirm) && input.confirm && ended;
        if (input.back || input.pause || confirmed) {
            go_back(stack);
            return;
        }
        const std::size_t before = page_;
        std::size_t page = cycle(page_, pages_.size(), input.left, input.right || input.extra);
        for (std::size_t i = 0; i < std::min(tabs_.size(), pages_.size()); ++i) {
            if (tabs_[i].clicked(input.pointer)) page = i;
        }
        if (page != before) {
            screen()["menu-move"].play();
            turn_to(page);
        }
        list_->update(with_scroll_arrows(input, screen().root()));
        refresh();
    }

    void turn_to(std::size_t page) {
        page_ = page;
        list_->set_count(pages_[page].cards.size());
        list_->select(0);
    }

    void refresh() const {
        const Strings& strings = content().strings;
        const LogbookPage& page = pages_[page_];
        for (std::size_t i = 0; i < tabs_.size(); ++i) {
            tabs_[i].show(i < pages_.size());
            if (i < pages_.size()) tabs_[i]["label"].fill(strings.at("logbook", pages_[i].name));
            tabs_[i]["lit"].show(i == page_);
        }
        show_cards(*list_, screen().root(), page.cards, *art_);
        screen()["empty"].show(page.cards.empty());
        screen()["found"].show(page.counts_found);
        screen()["found"].fill({{"found", std::to_string(std::ranges::count(page.cards, false, &Card::dim))},
                                {"count", std::to_string(page.cards.size())}});
    }

    const World* world_;
    std::vector<const Feat*> new_feats_;
    std::unique_ptr<ExpeditionArt> art_;
    std::unique_ptr<RowList> list_;
    std::vector<WidgetRef> tabs_;
    std::vector<LogbookPage> pages_;
    std::size_t page_ = 0;
    ButtonMashGuard guard_;
};

}  // namespace

std::unique_ptr<Scene> logbook_scene() {
    return std::make_unique<LogbookScene>(nullptr, std::vector<const Feat*>());
}

std::unique_ptr<Scene> fleet_scene(const World& world, std::vector<const Feat*> new_feats) {
    return std::make_unique<LogbookScene>(&world, std::move(new_feats));
}

}  // namespace turncoat
