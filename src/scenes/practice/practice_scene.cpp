// Before practice: what to practise, and with which flagship, fleet and aids, beside a live view of it.
#include "profile/options.hpp"
#include "scenes/neighbour.hpp"
#include "scenes/practice/attack_preview.hpp"
#include "scenes/practice/catalog_page.hpp"
#include "scenes/practice/fleet_page.hpp"
#include "scenes/practice/practice_settings.hpp"
#include "scenes/screen_scene.hpp"
#include "view/feedback/soundtrack.hpp"

namespace turncoat {
namespace {

constexpr std::string_view practice_mode = "practice";

// The view waits for the choice to rest this long, so that running down a list loads nothing on the way.
constexpr int ticks_to_settle = 8;

/// As much of the last run as Practice can offer.
RunOptions offer_after(const RunOptions& last, const Content& content, const Progress& progress) {
    RunOptions options{.mode = std::string(practice_mode), .stage = 1, .seed = last.seed};
    const auto keep = [&](auto RunOptions::* choice, auto value) {
        RunOptions tried = options;
        tried.*choice = std::move(value);
        if (can_run(content, tried)) options = std::move(tried);
    };
    keep(&RunOptions::difficulty, last.difficulty);
    keep(&RunOptions::ship, last.ship);
    if (last.mode != practice_mode) return options;

    const Run before(*content.gameplay.definitions, can_run(content, last) ? last : options);
    keep(&RunOptions::stage, static_cast<int>(before.first_stage) + 1);
    keep(&RunOptions::attack, last.attack);
    keep(&RunOptions::fleet, last.fleet);
    if (options.fleet.empty()) return options;

    PracticeFleet fleet(*content.gameplay.definitions, options);
    const HullSet lent = hulls_in_usual_fleets(*before.mode);
    std::vector<FleetEntry> allies = fleet.members();
    std::erase_if(allies,
                  [&](FleetEntry ally) { return !has_turned(progress, ally.hull->name) && !lent.contains(ally.hull); });
    fleet.use(allies);
    return options;
}

bool looks_the_same(const RunOptions& one, const RunOptions& other) {
    const auto seen = [](const RunOptions& of) {
        return std::tie(of.stage, of.attack, of.difficulty, of.ship, of.fleet);
    };
    return seen(one) == seen(other);
}

class PracticeScene final : public ScreenScene {
public:
    PracticeScene(RunOptions last, std::shared_ptr<PracticeSettings> aids, bool over_title)
        : ScreenScene("practice"), options_(std::move(last)), aids_(std::move(aids)), over_title_(over_title) {}

    std::optional<std::string_view> music() const override { return title_track; }
    bool can_load_assets() const override { return true; }

    void draw(const DrawContext& frame) const override {
        draw_layer(frame, "under-view");
        const Viewport window = frame.viewport();
        const WidgetRef place = screen()["view"];
        if (view_ && exercises_->in_hand().open && place.showing(window.form))
            view_->draw(frame, place.box(window), aids_->marks);
        draw_layer(frame, "over-view");
    }

private:
    enum class Page : std::uint8_t { exercises, setup, muster };

    void set_up() override {
        options_ = offer_after(options_, content(), services().progress());
        if (!aids_)
            aids_ = std::make_shared<PracticeSettings>(PracticeSettings{.speed = services().options().game_speed});
        magnification_ = screen()["view"].area().size().y / field.size().y;
        pool_ = std::make_unique<TexturePool::Scope>(textures().open_another());
        exercises_ = std::make_unique<CatalogPage>(services(), screen(), options_);
        muster_ = std::make_unique<FleetPage>(services(), screen(), textures(), options_, magnification_);
        menu_ = std::make_unique<Menu>(screen());
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const RunOptions before = options_;
        if (input.back || input.pause) {
            go_back(stack);
        } else if (page_ == Page::setup) {
            set_things_up(input, stack);
        } else if (page_ == Page::muster) {
            muster_->update(input);
        } else if (exercises_->update(input)) {
            page_ = Page::setup;
            menu_->select("start");
        }
        if (!looks_the_same(before, options_)) settling_.start(ticks_to_settle);
        follow_choice();
        refresh();
    }

    void go_back(SceneStack& stack) {
        screen()["menu-back"].play();
        if (page_ == Page::exercises && over_title_) {
            stack.pop();
        } else if (page_ == Page::exercises) {
            stack.reset(title_scene(options_));
        }
        page_ = page_ == Page::muster ? Page::setup : Page::exercises;
    }

    void set_things_up(const MenuInput& input, SceneStack& stack) {
        const bool chosen = !menu_->update(input).empty();
        const std::string_view row = menu_->current();
        const bool stepped = input.left != input.right;
        adjust_aids(*aids_, screen(), row, input, chosen);
        if (row == "start" && chosen) stack.reset(play_scene(RunConfig{.options = options_, .aids = aids_}.again()));
        if ((row == "fleet" && chosen) || screen()["setup"]["berths"].clicked(input.pointer)) {
            page_ = Page::muster;
            muster_->open();
        }
        if ((row != "difficulty" && row != "flagship") || !(chosen || stepped)) return;

        if (stepped) screen()["menu-move"].play();
        if (row == "flagship") {
            change_flagship(!input.left);
        } else if (!exercises_->change_difficulty(!input.left)) {
            page_ = Page::exercises;
        }
    }

    void change_flagship(bool forward) {
        const Run now = run();
        options_.ship = neighbour_among(now.mode->flagships, now.flagship, forward)->name;
    }

    // Within a stage the old view stays up until the new one is ready, so that the picture never blinks.
    void follow_choice() {
        if (settling_.tick() && exercises_->in_hand().open) {
            next_view_ = std::make_unique<AttackPreview>(services(), pool_->open_another(), options_, magnification_);
        }
        if (next_view_ && (!view_ || &view_->stage() != &next_view_->stage() || next_view_->load_progress() >= 1)) {
            view_ = std::move(next_view_);
        }
        if (view_) view_->update();
    }

    void refresh() const {
        constexpr std::array layers{"exercises", "setup", "muster"};
        const WidgetRef page = screen()["pages"][layers.at(static_cast<std::size_t>(page_))];
        screen()["pages"].show_only(page.name());
        switch (page_) {
            case Page::exercises: exercises_->show(); break;
            case Page::setup: show_setup(page); break;
            case Page::muster: muster_->show(); break;
        }

        screen()["curtain"].show_only(exercises_->in_hand().open ? "loading" : "closed");
        screen()["loaded"].stretch(view_ ? view_->load_progress() : 0);
    }

    void show_setup(const WidgetRef& page) const {
        const Strings& strings = content().strings;
        const Run now = run();
        const StageDef& stage = *now.mode->stages[now.first_stage];
        page["exercise"].fill(exercise_title(content(), now));
        page["record"].fill(
            now.attack ? record_line(strings, record_of(services().progress(), now.attack->plan(), *now.difficulty))
                       : place_of(content(), stage));
        page["difficulty-value"].change(title_of(content(), *now.difficulty));
        page["flagship-value"].change(title_of(content(), *now.flagship));
        page["row-blurb"].change(blurb(now));
        muster_->show_fleet(page);
        show_aids(*aids_, screen(), strings);
    }

    std::string blurb(const Run& now) const {
        const std::string_view row = menu_->current();
        if (row == "difficulty") return std::string(note_on(content(), "challenges", now.difficulty->name));
        if (row == "flagship") return std::string(note_on(content(), "flagships", now.flagship->name));
        const InputSystem& devices = services().devices;
        return fill_placeholders(
            note_on(content(), "practice-blurbs", row),
            {{"rewind", devices.label(Action::rewind)}, {"retry", devices.label(Action::restart)}});
    }

    Run run() const { return {*content().gameplay.definitions, options_}; }

    RunOptions options_;
    std::shared_ptr<PracticeSettings> aids_;
    bool over_title_;
    Page page_ = Page::exercises;
    std::unique_ptr<CatalogPage> exercises_;
    std::unique_ptr<FleetPage> muster_;
    std::unique_ptr<Menu> menu_;
    std::unique_ptr<TexturePool::Scope> pool_;  ///< Holds nothing: the views' scopes are opened from it.
    std::unique_ptr<AttackPreview> view_;
    std::unique_ptr<AttackPreview> next_view_;
    Timer settling_{1};
    float magnification_ = 1;
};

}  // namespace

std::unique_ptr<Scene> practice_scene(const RunOptions& last) {
    return std::make_unique<PracticeScene>(last, nullptr, true);
}

std::unique_ptr<Scene> back_to_practice(const RunConfig& last) {
    return std::make_unique<PracticeScene>(last.options, last.aids, false);
}

}  // namespace turncoat
