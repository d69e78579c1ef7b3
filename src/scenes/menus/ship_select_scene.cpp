// Before a run: the choice of flagship, difficulty and players.
#include "core/encoding.hpp"
#include "profile/daily.hpp"
#include "profile/options.hpp"
#include "scenes/menus/ship_ratings.hpp"
#include "scenes/screen_scene.hpp"
#include "session/records.hpp"
#include "view/fleet_preview.hpp"

namespace turncoat {
namespace {

// The width of a stand in the map holds this much of the field.
constexpr float units_on_stand = 100;

// The share of its way that the row of flagships still has to slide after each tick.
constexpr float glide = 0.8f;

std::string steering_of(const Strings& strings, const InputSystem& devices, PlayerIndex seat) {
    constexpr std::size_t longest_pad_name = 20;
    switch (devices.steering(seat)) {
        case InputSystem::Steering::pad: return std::string(first_letters(devices.pad_name(seat), longest_pad_name));
        case InputSystem::Steering::arrows: return strings["hud.move-arrows"];
        default: break;
    }
    return fill_placeholders(strings["hud.move-keys"], {{"up", devices.label(Action::up, seat)},
                                                        {"left", devices.label(Action::left, seat)},
                                                        {"down", devices.label(Action::down, seat)},
                                                        {"right", devices.label(Action::right, seat)}});
}

/// What a player will fly with, in words.
std::string controls_of(const Strings& strings, const InputSystem& devices, PlayerIndex seat) {
    return fill_placeholders(strings["launch.controls"], {{"move", steering_of(strings, devices, seat)},
                                                          {"fire", devices.label(Action::fire, seat)},
                                                          {"turn", devices.label(Action::turn, seat)},
                                                          {"sacrifice", devices.label(Action::sacrifice, seat)},
                                                          {"focus", devices.label(Action::focus, seat)}});
}

class ShipSelectScene final : public ScreenScene {
public:
    explicit ShipSelectScene(RunOptions options) : ScreenScene("launch"), options_(std::move(options)) {}

    void draw(const DrawContext& frame) const override {
        draw_layer(frame, "under-ships");
        const int either_side = candidates_.size() > 1 ? 1 : 0;
        for (int step = -either_side; step <= either_side; ++step) {
            const float along = static_cast<float>(step) + slide_ * mix(1, glide, frame.progress);
            const float width = mix(stand_.size().x, next_stand_.size().x, std::min(std::abs(along), 1.0f));
            const Vec2 stride = next_stand_.centre() - stand_.centre();
            const Vec2 place = stand_.centre() + Vec2{stride.x * along, stride.y * std::abs(along)};
            candidates_[cycle(chosen_, candidates_.size(), step < 0, step > 0)].preview.draw(frame, place,
                                                                                             width / units_on_stand);
        }
        draw_layer(frame, "over-ships");
    }

    void release() override { services().devices.set_players(1); }

private:
    struct Candidate {
        ShipRatings ratings;
        FleetPreview preview;
    };

    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        stand_ = screen()["stand"].area();
        next_stand_ = screen()["next-stand"].area();
        const Run offered = run();
        services().devices.set_players(offered.players);
        for (const HullKind* hull : offered.mode->flagships) {
            if (hull == offered.flagship) chosen_ = candidates_.size();
            const World world(content().gameplay.definitions, {.mode = options_.mode, .ship = hull->name});
            candidates_.push_back(
                {ShipRatings::of(world), {content(), textures(), world, {}, stand_.size().x / units_on_stand}});
        }
        fill_shrinking(screen()["mode"], title_of(content(), *offered.mode));
        screen()["day"].show(offered.mode->daily_seed);
        screen()["day"].fill(day_of(daily_seed()));
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const bool chosen = !menu_->update(input).empty();
        slide_ *= glide;
        if (input.left != input.right) change(menu_->current(), input.right);
        if (chosen && !input.confirm) change(menu_->current(), true);
        if (screen()["next-stand"].clicked(input.pointer)) change("flagship", true);
        if (screen()["last-stand"].clicked(input.pointer)) change("flagship", false);
        for (Candidate& candidate : candidates_) candidate.preview.update();
        refresh();
        if (input.confirm) {
            launch(stack);
        } else if (input.back || input.pause) {
            go_back(stack);
        }
    }

    void change(std::string_view choice, bool forward) {
        screen()["menu-move"].play();
        if (choice == "players") {
            options_.players = options_.players % seat_count + 1;
            services().devices.set_players(options_.players);
        } else if (choice == "difficulty") {
            const std::vector<std::string> names = names_of(content().gameplay.definitions->difficulties);
            const auto index = static_cast<std::size_t>(std::ranges::find(names, options_.difficulty) - names.begin());
            options_.difficulty = names[cycle(index, names.size(), !forward, forward)];
        } else if (candidates_.size() > 1) {
            chosen_ = cycle(chosen_, candidates_.size(), !forward, forward);
            options_.ship = run().mode->flagships[chosen_]->name;
            slide_ = forward ? 1 : -1;
        }
    }

    void launch(SceneStack& stack) {
        Options chosen = services().options();
        chosen.flagship = run().flagship->name;
        chosen.difficulty = options_.difficulty;
        if (chosen != services().options()) services().set_options(chosen);
        options_.continues = run().mode->continues;
        stack.reset(play_scene(RunConfig{.options = options_, .untold = 0}.again()));
    }

    void refresh() const {
        const Run now = run();
        screen()["flagship-name"].change(title_of(content(), *now.flagship));
        screen()["flagship-blurb"].change(note_on(content(), "flagships", now.flagship->name));
        screen()["difficulty-name"].change(title_of(content(), *now.difficulty));
        screen()["difficulty-blurb"].change(note_on(content(), "challenges", now.difficulty->name));
        screen()["players-name"].change(note_on(content(), "players", std::to_string(now.players)));
        show_seats();
        show_rating("speed", &ShipRatings::speed);
        show_rating("gun", &ShipRatings::gun);
        show_rating("reach", &ShipRatings::reach);
        show_rating("charge", &ShipRatings::charge);
        screen()["best"].fill(content().strings.number(best_score(services(), now)));
    }

    void show_seats() const {
        screen()["alone"].show(options_.players == 1);
        PlayerIndex seat = 0;
        for (const WidgetRef& line : screen()["seats"].children()) {
            const bool taken = options_.players > 1 && seat < options_.players;
            line.show(taken);
            if (!taken) continue;
            line["seat"].fill(std::to_string(seat + 1));
            fill_shrinking(line["controls"], controls_of(content().strings, services().devices, seat++));
        }
    }

    // The best of the mode's flagships fills the bar.
    void show_rating(std::string_view bar, float ShipRatings::* rating) const {
        float best = 0;
        for (const Candidate& candidate : candidates_) best = std::max(best, candidate.ratings.*rating);
        const Candidate& before = candidates_[cycle(chosen_, candidates_.size(), slide_ > 0, slide_ < 0)];
        const float shown = mix(candidates_[chosen_].ratings.*rating, before.ratings.*rating, std::abs(slide_));
        screen()[bar].stretch(best > 0 ? shown / best : 0);
    }

    Run run() const { return {*content().gameplay.definitions, options_}; }

    RunOptions options_;
    std::unique_ptr<Menu> menu_;
    std::vector<Candidate> candidates_;
    std::size_t chosen_ = 0;
    Rect stand_;
    Rect next_stand_;
    float slide_ = 0;  ///< How many stands the row is from where it will rest.
};

}  // namespace

std::unique_ptr<Scene> ship_select_scene(const RunOptions& options) {
    return std::make_unique<ShipSelectScene>(options);
}

}  // namespace turncoat
