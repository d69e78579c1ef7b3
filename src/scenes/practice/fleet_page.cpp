#include "scenes/practice/fleet_page.hpp"

#include "scenes/hangar/hull_list.hpp"
#include "ui/display_names.hpp"
#include "ui/menu.hpp"
#include "ui/text_layout.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

std::size_t count_across(const Screen& screen, const std::vector<WidgetRef>& cells) {
    if (cells.empty()) throw Error({screen.file()}, "its 'hulls' layer needs at least one cell");
    const auto height = [](const WidgetRef& cell) { return cell.widget().offset.y; };
    return static_cast<std::size_t>(std::ranges::count(cells, height(cells.front()), height));
}

}  // namespace

FleetPage::FleetPage(const Services& services, Screen& screen, TexturePool::Scope& textures,
                     std::vector<std::string>& fleet, float magnification)
    : services_(&services),
      screen_(&screen),
      fleet_(&fleet),
      page_(screen["muster"]),
      cells_(page_["hulls"].children()),
      across_(count_across(screen, cells_)) {
    HullSet preload;
    for (const HullListEntry& recruit : hull_list(definitions())) {
        hulls_.push_back(recruit.hull);
        if (turned(*recruit.hull)) preload.insert(recruit.hull);
    }
    load_hulls(services.content.gameplay, preload, services.content, textures, magnification);
}

void FleetPage::update(const MenuInput& input) {
    if (hulls_.empty()) return;
    const std::size_t before = index_;
    move(input);
    bool chosen = input.confirm;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        if (!cells_[cell].under(input.pointer)) continue;
        index_ = std::min(first_row_ * across_ + cell, hulls_.size() - 1);
        chosen = chosen || input.pointer.clicked;
    }
    first_row_ = scrolled_to(index_ / across_, first_row_, cells_.size() / across_);
    if (index_ != before) (*screen_)["menu-move"].play();
    if (chosen) add();

    if (input.extra && !fleet_->empty()) remove(fleet_->size() - 1);
    const std::vector<WidgetRef> berths = page_["berths"].children();
    const std::vector<std::size_t> filled = slots();
    for (std::size_t slot = 0; slot < std::min(berths.size(), filled.size()); ++slot) {
        if (!berths[slot].clicked(input.pointer)) continue;
        remove(filled[slot]);
        break;
    }
}

void FleetPage::move(const MenuInput& input) {
    const std::size_t rows = (hulls_.size() + across_ - 1) / across_;
    const int wheel = input.pointer.wheel;
    std::size_t row = index_ / across_;
    row = cycle(row, rows, input.up || (wheel < 0 && row > 0), input.down || (wheel > 0 && row + 1 < rows));
    index_ =
        cycle(std::min(row * across_ + index_ % across_, hulls_.size() - 1), hulls_.size(), input.left, input.right);
}

void FleetPage::add() {
    const HullKind& hull = *hulls_[index_];
    const bool joins = turned(hull) && has_room_for(hull);
    if (joins) fleet_->push_back(hull.name);
    (*screen_)[joins ? "menu-confirm" : "menu-back"].play();
}

void FleetPage::remove(std::size_t member) {
    fleet_->erase(fleet_->begin() + static_cast<std::ptrdiff_t>(member));
    (*screen_)["menu-back"].play();
}

std::vector<std::size_t> FleetPage::slots() const {
    std::vector<std::size_t> filled;
    for (std::size_t i = 0; i < fleet_->size(); ++i)
        filled.insert(filled.end(), static_cast<std::size_t>(member(i).slots), i);
    return filled;
}

bool FleetPage::has_room_for(const HullKind& hull) const {
    return std::ssize(slots()) + hull.slots <= definitions().rules.fleet.slots;
}

void FleetPage::show() const {
    show_fleet(page_);
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const std::size_t index = first_row_ * across_ + cell;
        const WidgetRef& piece = cells_[cell];
        piece.show(index < hulls_.size());
        if (index >= hulls_.size()) continue;
        const HullKind& hull = *hulls_[index];
        piece["lit"].show(index == index_);
        piece["unknown"].show(!turned(hull));
        piece["known"].show(turned(hull));
        piece["icon"].widget().look = hull.look(Side::friendly);
        piece["icon"].widget().pose.alpha = has_room_for(hull) ? 1 : 0.3f;
        piece["weight"].show(hull.heavy());
        piece["weight"].fill(std::to_string(hull.slots));
    }
    if (!hulls_.empty()) show_hull_in_hand();
}

void FleetPage::show_hull_in_hand() const {
    const Content& content = services_->content;
    const HullKind& hull = *hulls_[index_];
    const bool known = turned(hull);
    fill_shrinking(page_["hull-name"], known ? title_of(content, hull) : content.strings["practice.unturned"]);
    fill_shrinking(page_["hull-talent"],
                   known ? note_on(content, "recruits", hull.name) : content.strings["practice.how-to-turn"]);
    page_["no-room"].show(known && !has_room_for(hull));
}

// A heavy hull shows in its first slot, and faintly in the others that it fills.
void FleetPage::show_fleet(const WidgetRef& page) const {
    const std::vector<std::size_t> filled = slots();
    const int room = definitions().rules.fleet.slots;
    page["slots"].fill({{"filled", std::to_string(filled.size())}, {"slots", std::to_string(room)}});
    const std::vector<WidgetRef> berths = page["berths"].children();
    for (std::size_t slot = 0; slot < berths.size(); ++slot) {
        berths[slot].show(std::cmp_less(slot, room));
        berths[slot]["taken"].show(slot < filled.size());
        if (slot >= filled.size()) continue;
        Widget& icon = berths[slot]["icon"].widget();
        icon.look = member(filled[slot]).look(Side::friendly);
        icon.pose.alpha = slot > 0 && filled[slot - 1] == filled[slot] ? 0.3f : 1;
    }
}

}  // namespace turncoat
