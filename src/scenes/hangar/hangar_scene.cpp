// The hangar: a berth for every hull that can be turned, and a range on which the one in hand shows what it does.
#include "profile/progress.hpp"
#include "scenes/hangar/hull_demo.hpp"
#include "scenes/hangar/hull_list.hpp"
#include "scenes/hangar/rank_tabs.hpp"
#include "scenes/screen_scene.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

constexpr Colour silhouette_colour = Colour::rgb(0x465d7d);

void add_with_parts(HullSet& preload, const HullKind& hull) {
    preload.insert(&hull);
    for (const Part& part : hull.parts) add_with_parts(preload, *part.hull);
}

class HangarScene final : public ScreenScene {
public:
    HangarScene() : ScreenScene("hangar") {}

    void draw(const DrawContext& frame) const override {
        draw_layer(frame, "under-ships");
        const auto form = static_cast<std::size_t>(form_for(frame.view.clip.size()));
        if (range_) range_->draw(frame, screen()["ranges"][form_names.at(form)].box(frame.viewport()));
        draw_layer(frame, "over-ships");
    }

private:
    void set_up() override {
        const LoadedGameplay& gameplay = content().gameplay;
        roster_ = hull_list(*gameplay.definitions);
        berths_ = screen()["berths"].children();
        if (berths_.empty()) throw Error({screen().file()}, "its 'berths' layer needs copies");
        const auto row_of = [](const WidgetRef& berth) { return berth.widget().design().offset.y; };
        across_ = static_cast<std::size_t>(std::ranges::count(berths_, row_of(berths_.front()), row_of));

        ranks_ = std::make_unique<RankTabs>(content(), screen());
        show_count();
        screen()["card"].show(!roster_.empty());
        show_berths();
        if (roster_.empty()) return;

        // The portrait is the largest that anything is shown.
        const float magnification = screen()["picture"].widget().design().pose.scale.x;
        load_sprites(gameplay, preload(), content(), textures(), magnification);
        range_ = std::make_unique<HullDemo>(services(), textures(), *roster_.front().hull, 1);
        show_choice();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.back || input.pause) go_back(stack);
        if (roster_.empty()) return;

        const std::size_t wanted = pointed_at(input.pointer).value_or(steered(input));
        if (ranks_->update(input) || wanted != index_) {
            index_ = wanted;
            screen()["menu-move"].play();
            show_choice();
        }
        range_->update();
        show_berths();
    }

    // Only a click selects, so that the mouse can cross other berths on its way to a rank.
    std::optional<std::size_t> pointed_at(const Pointer& pointer) const {
        const std::size_t next_page = first_shown() + berths_.size();
        if (screen()["page"].clicked(pointer)) return next_page < roster_.size() ? next_page : 0;
        for (std::size_t i = 0; i < berths_.size(); ++i) {
            if (berths_[i].clicked(pointer)) return first_shown() + i;
        }
        return std::nullopt;
    }

    // Rows go round, and one that is short ends at its last hull.
    std::size_t steered(const MenuInput& input) const {
        const bool up = input.up || input.pointer.wheel < 0;
        const bool down = input.down || input.pointer.wheel > 0;
        if (up == down) return cycle(index_, roster_.size(), input.left, input.right);
        const std::size_t rows = (roster_.size() + across_ - 1) / across_;
        return std::min(cycle(index_ / across_, rows, up, down) * across_ + index_ % across_, roster_.size() - 1);
    }

    HullSet preload() const {
        HullSet all;
        add_with_parts(all, *Run(*content().gameplay.definitions, {}).flagship);
        for (const HullListEntry& recruit : roster_) add_with_parts(all, *recruit.hull);
        return all;
    }

    void show_count() const {
        const auto found =
            std::ranges::count_if(roster_, [&](const HullListEntry& one) { return times(*one.hull) > 0; });
        const bool complete = found == std::ssize(roster_);
        screen()["found"].show(!complete);
        screen()["complete"].show(complete);
        screen()[complete ? "complete" : "found"].fill(
            {{"found", std::to_string(found)}, {"count", std::to_string(roster_.size())}});
        screen()["progress"].stretch(complete ? 1 : static_cast<float>(found) / static_cast<float>(roster_.size()));
    }

    void show_berths() const {
        for (std::size_t i = 0; i < berths_.size(); ++i) {
            const WidgetRef& berth = berths_[i];
            const std::size_t index = first_shown() + i;
            berth.show(index < roster_.size());
            if (index >= roster_.size()) continue;
            berth["filled"].show(times(*roster_[index].hull) > 0);
            berth["lit"].show(index == index_ && times(*roster_[index].hull) > 0);
            berth["mark"].show(index == index_);
            portray(berth["icon"], *roster_[index].hull);
        }
        const std::size_t pages = (roster_.size() + berths_.size() - 1) / berths_.size();
        screen()["page"].show(pages > 1);
        screen()["page"].fill(
            {{"number", std::to_string(index_ / berths_.size() + 1)}, {"count", std::to_string(pages)}});
    }

    void show_choice() const {
        const HullListEntry& recruit = roster_[index_];
        const HullKind& hull = *recruit.hull;
        const Strings& strings = content().strings;
        const bool known = times(hull) > 0;
        portray(screen()["picture"], hull);
        screen()["picture"].replay();
        screen()["name"].fill(known ? title_of(content(), hull) : strings["hangar.unknown"]);
        screen()["name"].replay();
        screen()["slots"].light(hull.slots);
        screen()["times"].fill(strings.number(times(hull)));
        screen()["talent"].show(known);
        screen()["clue"].show(!known);
        fill_lines(screen()["talent"], talent_of(hull));

        screen()["sighted"].show(recruit.first_seen != nullptr);
        if (recruit.first_seen) screen()["sighted"].fill(title_of(content(), *recruit.first_seen));
        screen()["how"].fill(strings[how_to_turn(hull)]);
        for (const WidgetRef& notes : screen()["range-notes"].children()) notes["no-ally"].show(!known);
        ranks_->show(known ? &hull : nullptr);
        range_->show(known ? &hull : nullptr, std::max(ranks_->rank(), hull.least_rank));
    }

    std::string_view how_to_turn(const HullKind& hull) const {
        if (std::ranges::count(content().gameplay.definitions->hulls, &hull, &HullKind::captain) > 0)
            return "hangar.captain";
        return hull.heavy() ? "hangar.heavy" : "hangar.light";
    }

    std::string_view talent_of(const HullKind& hull) const {
        const std::string_view talent = note_on(content(), "allies", hull.name);
        return talent.empty() ? content().strings["hangar.plain"] : talent;
    }

    // The picture in the map gives the scale. A hull that would overflow its box is shown smaller.
    void portray(const WidgetRef& picture, const HullKind& hull) const {
        Widget& widget = picture.widget();
        const bool known = times(hull) > 0;
        widget.look = hull.look(known ? Side::friendly : Side::hostile);
        if (!known) {
            widget.look.image = recoloured(widget.look.image, Recolour::silhouette);
            widget.look.tint = Tint::all(silhouette_colour);
        }
        constexpr float largest_at_full_size = 19;
        const float extent = hull.hitbox.radius + std::max(hull.hitbox.half_size.x, hull.hitbox.half_size.y) * 0.4f;
        widget.pose.scale =
            widget.design().pose.scale * (largest_at_full_size / std::max(extent, largest_at_full_size));
    }

    std::int64_t times(const HullKind& hull) const {
        const auto& turned = services().progress().turned;
        const auto found = turned.find(hull.name);
        return found == turned.end() ? 0 : found->second;
    }

    std::size_t first_shown() const { return index_ - index_ % berths_.size(); }

    std::vector<HullListEntry> roster_;
    std::vector<WidgetRef> berths_;
    std::size_t across_ = 1;
    std::size_t index_ = 0;
    std::unique_ptr<RankTabs> ranks_;
    std::unique_ptr<HullDemo> range_;  ///< Null if there is nothing to turn.
};

}  // namespace

std::unique_ptr<Scene> hangar_scene() {
    return std::make_unique<HangarScene>();
}

}  // namespace turncoat
