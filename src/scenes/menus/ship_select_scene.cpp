// Before a run: the choice of flagships, difficulty and players.
#include <array>
#include <cmath>

#include "core/encoding.hpp"
#include "profile/daily.hpp"
#include "profile/options.hpp"
#include "scenes/menus/formation_charts.hpp"
#include "scenes/menus/ship_ratings.hpp"
#include "scenes/neighbour.hpp"
#include "scenes/screen_scene.hpp"
#include "session/feats.hpp"
#include "session/records.hpp"
#include "view/fleet_preview.hpp"
#include "view/hud/button_prompts.hpp"

namespace turncoat {
namespace {

// The width of a stand in the map holds this much of the field.
constexpr float units_on_stand = 100;

// The share of its way that the row of flagships still has to slide after each tick.
constexpr float glide = 0.8f;

constexpr std::string_view second_flagship_row = "second-flagship";

std::string steering_of(const Services& services, PlayerIndex seat) {
    constexpr std::size_t longest_pad_name = 20;
    if (services.devices.steering(seat) != InputSystem::Steering::pad) return direction_keys_label(services, seat);
    return std::string(first_letters(services.devices.pad_name(seat), longest_pad_name));
}

/// What a player will fly with, in words.
std::string controls_of(const Services& services, PlayerIndex seat) {
    const InputSystem& devices = services.devices;
    const Strings& strings = services.content.strings;
    return fill_placeholders(strings["launch.controls"], {{"move", steering_of(services, seat)},
                                                          {"fire", devices.label(Action::fire, seat)},
                                                          {"turn", devices.label(Action::turn, seat)},
                                                          {"sacrifice", devices.label(Action::sacrifice, seat)},
                                                          {"focus", devices.label(Action::focus, seat)}});
}

class ShipSelectScene final : public ScreenScene {
public:
    ShipSelectScene(RunOptions options, bool fixed_seed)
        : ScreenScene("launch"), options_(std::move(options)), fixed_seed_(fixed_seed) {}

    void draw(const DrawContext& frame) const override {
        draw_layer(frame, "under-ships");
        const Rect stand = screen()["stand"].box(frame.viewport());
        const Rect next_stand = screen()["next-stand"].box(frame.viewport());
        const int either_side = candidates_.size() > 1 ? 1 : 0;
        for (int step = -either_side; step <= either_side; ++step) {
            const float along = static_cast<float>(step) + slide_ * mix(1, glide, frame.progress);
            const float width = mix(stand.size().x, next_stand.size().x, std::min(std::abs(along), 1.0f));
            const Vec2 stride = next_stand.centre() - stand.centre();
            const Vec2 place = stand.centre() + Vec2{stride.x * along, stride.y * std::abs(along)};
            candidates_[cycle(on_stand(), candidates_.size(), step < 0, step > 0)].preview.draw(frame, place,
                                                                                                width / units_on_stand);
        }
        draw_layer(frame, "over-ships");
    }

    void release() override { services().devices.set_players(1); }

private:
    struct Candidate {
        const HullKind* hull;
        ShipRatings ratings;
        FleetPreview preview;
    };

    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        const float magnification = screen()["stand"].area().size().x / units_on_stand;
        second_row_ = screen()["menu"].find(second_flagship_row);
        const Run offered = run();
        for (const HullKind* hull : offered.mode->flagships) {
            if (!candidates_.empty() &&
                is_locked(*content().gameplay.definitions, services().progress(), *offered.mode, *hull))
                continue;
            if (hull == offered.flagship) chosen_[0] = candidates_.size();
            if (hull == offered.second_flagship) chosen_[1] = candidates_.size();
            const World world(content().gameplay.definitions, {.mode = options_.mode, .ship = hull->name});
            candidates_.push_back({hull, ShipRatings::of(world), {content(), textures(), world, {}, magnification}});
        }
        screen()["mode"].fill(title_of(content(), *offered.mode));
        screen()["day"].show(offered.mode->daily_seed);
        screen()["day"].fill(day_of(daily_seed()));
        seat_players();
        menu_->select("flagship");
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
            chosen_[1] = chosen_[0];
            seat_players();
        } else if (choice == "difficulty") {
            const std::vector<std::string> names = names_of(content().gameplay.definitions->difficulties);
            options_.difficulty = neighbour_among(names, options_.difficulty, forward);
        } else if (candidates_.size() > 1) {
            chosen_.at(seat_in_hand()) = cycle(on_stand(), candidates_.size(), !forward, forward);
            name_flagships();
            slide_ = forward ? 1 : -1;
        }
    }

    /// Whose flagship the stand, the bars and the charts show.
    std::size_t seat_in_hand() const { return menu_->current() == second_flagship_row ? 1 : 0; }
    std::size_t on_stand() const { return chosen_.at(seat_in_hand()); }

    // On a screen with no row for the second player, both fly the first's.
    void name_flagships() {
        const bool differ = second_row_ && options_.players > 1 && chosen_[0] != chosen_[1];
        options_.ship = candidates_[chosen_[0]].hull->name;
        options_.second_ship = differ ? candidates_[chosen_[1]].hull->name : "";
    }

    void seat_players() {
        services().devices.set_players(options_.players);
        name_flagships();
        const bool together = options_.players > 1;
        if (const std::optional<WidgetRef> frames = screen().find("frames"))
            frames->show_only(together ? "for-two" : "for-one");
        if (const std::optional<WidgetRef> tougher = screen().find("tougher")) {
            const float toughness = content().gameplay.definitions->rules.two_player_toughness;
            tougher->show(together && toughness > 1);
            tougher->fill(std::to_string(std::lround((toughness - 1) * 100)));
        }
        if (!second_row_) return;

        // For one player the first row takes the second's place, so that the rows below never move.
        const WidgetRef first_row = screen()["menu"]["flagship"];
        const Vec2 gap = second_row_->widget().design().offset - first_row.widget().design().offset;
        for (const WidgetRef& piece : {first_row, screen()["flagship-name"]}) piece.shift(together ? Vec2{} : gap);
        first_row.fill(content().strings[together ? "launch.first-flagship" : "launch.flagship"]);
        second_row_->show(together);
        screen()["second-flagship-name"].show(together);
    }

    void launch(SceneStack& stack) {
        Options chosen = services().options();
        chosen.flagship = run().flagship->name;
        chosen.difficulty = options_.difficulty;
        if (chosen != services().options()) services().set_options(chosen);
        options_.continues = run().mode->continues;
        stack.reset(play_scene(RunConfig{.options = options_, .fixed_seed = fixed_seed_, .untold = 0}.again()));
    }

    void refresh() const {
        const Run now = run();
        screen()["flagship-name"].change(title_of(content(), *now.flagship));
        if (second_row_) screen()["second-flagship-name"].change(title_of(content(), *now.second_flagship));
        const HullKind& shown = *candidates_[on_stand()].hull;
        screen()["flagship-blurb"].change(note_on(content(), "flagships", shown.name));
        if (const std::optional<WidgetRef> charts = screen().find("formations"))
            show_formations(*charts, content(), shown);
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
            line["controls"].fill(controls_of(services(), seat++));
        }
    }

    // The best of the mode's flagships fills the bar.
    void show_rating(std::string_view bar, float ShipRatings::* rating) const {
        float best = 0;
        for (const Candidate& candidate : candidates_) best = std::max(best, candidate.ratings.*rating);
        const Candidate& before = candidates_[cycle(on_stand(), candidates_.size(), slide_ > 0, slide_ < 0)];
        const float shown = mix(candidates_[on_stand()].ratings.*rating, before.ratings.*rating, std::abs(slide_));
        screen()[bar].stretch(best > 0 ? shown / best : 0);
    }

    Run run() const { return {*content().gameplay.definitions, options_}; }

    RunOptions options_;
    bool fixed_seed_;
    std::unique_ptr<Menu> menu_;
    std::vector<Candidate> candidates_;
    std::array<std::size_t, seat_count> chosen_{};
    std::optional<WidgetRef> second_row_;
    float slide_ = 0;  ///< How many stands the row is from where it will rest.
};

}  // namespace

std::unique_ptr<Scene> ship_select_scene(const RunOptions& options, bool fixed_seed) {
    return std::make_unique<ShipSelectScene>(options, fixed_seed);
}

}  // namespace turncoat
