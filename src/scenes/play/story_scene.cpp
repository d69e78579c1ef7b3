// A page of the story, or the credits, over the place that it is about, with the player's fleet in review.
#include "core/text.hpp"
#include "platform/render/renderer.hpp"
#include "scenes/screen_scene.hpp"
#include "ui/story_layout.hpp"
#include "view/background.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/fleet_preview.hpp"
#include "view/hud/fleet_cards.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

// A player who was firing a moment ago has not yet seen the page.
constexpr int story_deaf_ticks = 15;

std::string_view words_of(const Content& content, const World& world, StoryPage chapter, std::string_view ending) {
    if (chapter == StoryPage::before_stage) return note_on(content, "story", world.stage.plan().name);
    const std::string_view earned = chapter == StoryPage::ending ? note_on(content, "endings", ending) : "";
    if (!earned.empty()) return earned;
    return note_on(content, chapter == StoryPage::ending ? "endings" : "credits", world.mode().name);
}

// Each row has a text for narration and one for speech.
void fill_rows(const WidgetRef& group, std::string_view page) {
    const std::vector<WidgetRef> rows = group.children();
    if (rows.empty()) return;
    const LayoutNode& design = rows.front()["speech"].widget().design();
    std::vector<StoryLine> lines = lay_out_page(page, group.screen().fonts(), design, rows.size());
    lines.resize(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string_view voice = lines[i].spoken ? "speech" : "narration";
        rows[i].show_only(voice);
        rows[i][voice].fill(lines[i].words);
    }
}

class StoryScene final : public ScreenScene {
public:
    StoryScene(World world, StoryPage chapter, std::string words, std::string_view ending)
        : ScreenScene("story"),
          world_(std::move(world)),
          chapter_(chapter),
          words_(std::move(words)),
          ending_(ending) {}

    std::optional<std::string_view> music() const override { return track_; }

    void draw(const DrawContext& frame) const override {
        const Rect area = screen()["field"].box(frame.viewport());
        const float scale = area.size().y / field.size().y;
        const Rect clip{frame.view.to_pixels(area.min), frame.view.to_pixels(area.max)};
        frame.list.reset(frame.progress);
        background_->draw(frame.list);
        frame.renderer.draw(frame.list, {clip.min, frame.view.scale * scale, clip});
        draw_layer(frame, "under-ships");
        fleet_preview_->draw(frame, screen()["flagship"].box(frame.viewport()).centre(), scale);
        draw_layer(frame, "over-ships");
    }

private:
    void set_up() override {
        const Vec2 flagship = screen()["flagship"].widget().position;
        std::vector<Vec2> berths;
        for (const WidgetRef& berth : screen()["berths"].children())
            berths.push_back((berth.widget().position - flagship) / magnification());
        fleet_preview_ = std::make_unique<FleetPreview>(content(), textures(), world_, berths, magnification());
        background_ =
            std::make_unique<Background>(scenery_of(place(), content()), textures(), services().audio, magnification());
        background_->scroll(moment(0), moment(0));

        const Soundtrack soundtrack(services(), world_.run());
        track_ = ended() ? soundtrack.ending() : soundtrack.of(place());

        FleetCards(content(), screen()["fleet"]).observe(world_, 0);
        show_heading();
        show_route();
        fill_rows(screen()["rows"], words_);
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        background_->scroll(moment(age_), moment(age_ + 1));
        fleet_preview_->update();
        if (++age_ <= story_deaf_ticks || !(input.confirm || input.back || input.pause || input.pointer.clicked))
            return;
        screen()["menu-confirm"].play();
        stack.pop();
    }

    void show_heading() const {
        const Strings& strings = content().strings;
        const std::string_view own = note_on(content(), "ending-titles", ending_);
        const std::string_view title = own.empty() ? strings["page.ending"] : own;
        const std::string_view closing = chapter_ == StoryPage::ending ? title : strings["game.name"];
        screen()["title"].fill(ended() ? closing : title_of(content(), place()));
        screen()["place"].fill(ended() ? strings[chapter_ == StoryPage::ending ? "page.home" : "game.motto"]
                                       : place_of(content(), place()));
    }

    void show_route() const {
        const std::vector<const StageDef*>& stages = world_.mode().stages;
        const std::size_t known = std::max(world_.mode().open_stages(), world_.stage.index() + 1);
        const std::size_t reached = ended() ? known : world_.stage.index();
        const std::vector<WidgetRef> stops = screen()["route"].children();
        for (std::size_t i = 0; i < stops.size(); ++i) {
            stops[i].show(i < known);
            if (i >= known) continue;
            const std::string_view to_come = i == reached ? "next" : "ahead";
            const std::string_view state = i < reached ? "passed" : to_come;
            stops[i].show_only(state);
            stops[i][state]["name"].fill(title_of(content(), *stages[i]));
        }
    }

    // A stage is seen from its start, and home from well within it.
    Background::Moment moment(int age) const {
        const int length = place().spawns.empty() ? 0 : place().spawns.back().tick;
        const int tick = age + (ended() ? length * 2 / 3 : 0);
        return {static_cast<float>(tick) * place().scroll, tick};
    }

    bool ended() const { return chapter_ != StoryPage::before_stage; }
    float magnification() const { return screen()["field"].area().size().y / field.size().y; }

    // The story ends where it began.
    const StageDef& place() const { return ended() ? *world_.mode().stages.front() : world_.stage.plan(); }

    World world_;
    StoryPage chapter_;
    std::string words_;
    std::string ending_;
    std::string track_;
    std::unique_ptr<Background> background_;
    std::unique_ptr<FleetPreview> fleet_preview_;
    int age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> story_scene(const Content& content, const World& world, StoryPage chapter, int turned_before) {
    const std::string_view ending = ending_of(world, turned_before);
    std::string words(words_of(content, world, chapter, ending));
    return words.empty() ? nullptr : std::make_unique<StoryScene>(world, chapter, std::move(words), ending);
}

bool show_story(RunConfig& config, const Content& content, const World& world, SceneStack& stack) {
    const int segment = world.stage.segments_done();
    if (!config.untold || segment < *config.untold || world.mode().order != StageOrder::stages) return false;
    config.untold = segment + 1;
    std::unique_ptr<Scene> page = story_scene(content, world, StoryPage::before_stage);
    if (!page) return false;
    stack.push(std::move(page));
    return true;
}

// What is pushed last is seen first.
void show_ending(const RunConfig& config, const Content& content, const World& world, SceneStack& stack) {
    if (!config.untold || world.result != Result::cleared) return;
    std::unique_ptr<Scene> ending = story_scene(content, world, StoryPage::ending, config.turned_before);
    if (!ending) return;
    if (auto credits = story_scene(content, world, StoryPage::credits)) stack.push(std::move(credits));
    stack.push(std::move(ending));
}

}  // namespace turncoat
