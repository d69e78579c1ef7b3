#include "scenes/practice/fleet_page.hpp"

#include <array>
#include <tuple>

#include "game/draw/fleet_cues.hpp"
#include "scenes/hangar/hull_list.hpp"
#include "ui/display_names.hpp"
#include "ui/menu.hpp"
#include "view/fleet_preview.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

constexpr std::array fleet_presets{PracticeFleet::Kind::usual, PracticeFleet::Kind::none};

std::string_view name_of_fleet(PracticeFleet::Kind kind) {
    constexpr std::array names{"usual", "none", "own"};
    return names.at(static_cast<std::size_t>(kind));
}

std::size_t count_across(const Screen& screen, const std::vector<WidgetRef>& cells) {
    if (cells.empty()) throw Error({screen.file()}, "its 'hulls' layer needs at least one cell");
    const auto height = [](const WidgetRef& cell) { return cell.widget().offset.y; };
    return static_cast<std::size_t>(std::ranges::count(cells, height(cells.front()), height));
}

}  // namespace

FleetPage::FleetPage(const Services& services, Screen& screen, TexturePool::Scope& textures, RunOptions& options,
                     float magnification)
    : services_(&services),
      screen_(&screen),
      fleet_(definitions(), options),
      page_(screen["muster"]),
      presets_(page_.find("presets")),
      cells_(page_["hulls"].children()),
      across_(count_across(screen, cells_)) {
    HullSet preload = hulls_in_usual_fleets(*Run(definitions(), options).mode);
    for (const HullListEntry& recruit : hull_list(definitions())) {
        hulls_.push_back(recruit.hull);
        if (turned(*recruit.hull)) preload.insert(recruit.hull);
    }
    load_hulls(services.content.gameplay, preload, services.content, textures, magnification);
    load_rank_signs(services.content, textures, magnification);
}

void FleetPage::update(const MenuInput& input) {
    if (hulls_.empty()) return;
    const auto in_hand = [this] { return std::tuple(band_, preset_, member_, index_); };
    const auto before = in_hand();
    move(input);
    const bool clicked = follow(input.pointer);
    first_row_ = scrolled_to(index_ / across_, first_row_, cells_.size() / across_);
    if (in_hand() != before) (*screen_)["menu-move"].play();

    if (const std::optional<std::size_t> member = member_to_remove(input)) {
        remove(*member);
    } else if (input.confirm || clicked) {
        choose();
    }
}

void FleetPage::move(const MenuInput& input) {
    const std::size_t allies = fleet_.members().size();
    switch (band_) {
        case Band::presets:
            if (input.left != input.right) preset_ = fleet_presets.at(preset_ == fleet_presets[0] ? 1 : 0);
            if (input.down) band_ = allies > 0 ? Band::berths : Band::hulls;
            break;
        case Band::berths:
            member_ = cycle(member_, allies, input.left, input.right);
            if (input.up != input.down) band_ = input.up ? Band::presets : Band::hulls;
            break;
        case Band::hulls:
            if (presets_ && input.up && index_ < across_) {
                band_ = allies > 0 ? Band::berths : Band::presets;
            } else {
                move_among_hulls(input);
            }
            break;
    }
    if (member_ >= allies) member_ = 0;
}

void FleetPage::move_among_hulls(const MenuInput& input) {
    const std::size_t rows = (hulls_.size() + across_ - 1) / across_;
    const int wheel = input.pointer.wheel;
    std::size_t row = index_ / across_;
    row = cycle(row, rows, input.up || (wheel < 0 && row > 0), input.down || (wheel > 0 && row + 1 < rows));
    index_ =
        cycle(std::min(row * across_ + index_ % across_, hulls_.size() - 1), hulls_.size(), input.left, input.right);
}

bool FleetPage::follow(const Pointer& pointer) {
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        if (!cells_[cell].under(pointer)) continue;
        band_ = Band::hulls;
        index_ = std::min(first_row_ * across_ + cell, hulls_.size() - 1);
        return pointer.clicked;
    }
    if (!presets_) return false;
    for (const PracticeFleet::Kind preset : fleet_presets) {
        if (!(*presets_)[name_of_fleet(preset)].under(pointer)) continue;
        band_ = Band::presets;
        preset_ = preset;
        return pointer.clicked;
    }
    const std::vector<WidgetRef> berths = page_["berths"].children();
    const std::vector<std::size_t> filled = fleet_.slots();
    for (std::size_t slot = 0; slot < std::min(berths.size(), filled.size()); ++slot) {
        if (!berths[slot]["frame"].under(pointer)) continue;
        band_ = Band::berths;
        member_ = filled[slot];
        return pointer.clicked;
    }
    return false;
}

// A berth with no "drop" is a button for that itself.
std::optional<std::size_t> FleetPage::member_to_remove(const MenuInput& input) const {
    const std::vector<std::size_t> filled = fleet_.slots();
    if (input.extra && !filled.empty()) return band_ == Band::berths ? member_ : filled.back();
    const std::vector<WidgetRef> berths = page_["berths"].children();
    for (std::size_t slot = 0; slot < std::min(berths.size(), filled.size()); ++slot) {
        if (berths[slot].find("drop").value_or(berths[slot]).clicked(input.pointer)) return filled[slot];
    }
    return std::nullopt;
}

void FleetPage::choose() {
    const HullKind& hull = *hulls_[index_];
    const bool refused = band_ == Band::hulls && !(turned(hull) && fleet_.prospect_of(hull));
    (*screen_)[refused ? "menu-back" : "menu-confirm"].play();
    if (refused) return;
    if (band_ == Band::hulls) {
        fleet_.add(hull);
    } else if (band_ == Band::berths) {
        member_ = fleet_.change_rank(member_);
    } else if (preset_ == PracticeFleet::Kind::usual) {
        fleet_.use_usual();
    } else {
        fleet_.use({});
    }
}

void FleetPage::remove(std::size_t member) {
    fleet_.remove(member);
    (*screen_)["menu-back"].play();
    const std::size_t left = fleet_.members().size();
    if (left == 0) band_ = Band::hulls;
    member_ = std::min(member_, std::max<std::size_t>(left, 1) - 1);
}

void FleetPage::show() const {
    show_fleet(page_);
    show_hulls();
    if (presets_) show_presets_and_hints(*presets_);
    if (!hulls_.empty()) show_in_hand();
}

void FleetPage::show_hulls() const {
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const std::size_t index = first_row_ * across_ + cell;
        const WidgetRef& piece = cells_[cell];
        piece.show(index < hulls_.size());
        if (index >= hulls_.size()) continue;
        const HullKind& hull = *hulls_[index];
        piece["lit"].show(band_ == Band::hulls && index == index_);
        piece["unknown"].show(!turned(hull));
        piece["known"].show(turned(hull));
        piece["icon"].widget().look = hull.look(Side::friendly);
        piece["icon"].widget().pose.alpha = fleet_.prospect_of(hull) ? 1 : 0.3f;
        piece["weight"].show(hull.heavy());
        piece["weight"].fill(std::to_string(hull.slots));
    }
}

void FleetPage::show_presets_and_hints(const WidgetRef& presets) const {
    for (const PracticeFleet::Kind preset : fleet_presets) {
        const WidgetRef button = presets[name_of_fleet(preset)];
        button["chosen"].show(fleet_.kind() == preset);
        button["lit"].show(band_ == Band::presets && preset_ == preset);
    }
    const std::vector<WidgetRef> berths = page_["berths"].children();
    const std::vector<std::size_t> filled = fleet_.slots();
    for (std::size_t slot = 0; slot < berths.size(); ++slot)
        berths[slot]["lit"].show(band_ == Band::berths && slot < filled.size() && filled[slot] == member_);

    constexpr std::array verbs{"menu.select", "practice.rank", "practice.add"};
    page_["confirm-does"].fill(services_->content.strings[verbs.at(static_cast<std::size_t>(band_))]);
}

void FleetPage::show_in_hand() const {
    const Content& content = services_->content;
    const HullKind& hull = *hulls_[index_];
    const bool offered = band_ == Band::hulls && turned(hull);
    const std::optional<Rank> prospect = fleet_.prospect_of(hull);
    page_["no-room"].show(offered && !prospect);
    if (const std::optional<WidgetRef> merges = page_.find("merges"))
        merges->show_only(offered && prospect ? word_for(*prospect) : "");

    if (band_ == Band::presets) {
        describe(note_on(content, "practice-fleets", name_of_fleet(preset_)),
                 note_on(content, "practice-fleet-blurbs", name_of_fleet(preset_)));
    } else if (band_ == Band::berths) {
        describe_member(fleet_.members().at(member_));
    } else if (offered) {
        describe(title_of(content, hull), note_on(content, "recruits", hull.name));
    } else {
        describe(content.strings["practice.unturned"], content.strings["practice.how-to-turn"]);
    }
}

void FleetPage::describe_member(FleetEntry ally) const {
    const Content& content = services_->content;
    const std::string_view ability = ally.rank == Rank::ace ? note_on(content, "aces", ally.hull->name) : "";
    describe(fill_placeholders(content.strings["practice.ally"],
                               {{"hull", title_of(content, *ally.hull)}, {"rank", title_of(content, ally.rank)}}),
             ability.empty() ? note_on(content, "recruits", ally.hull->name) : ability);
}

void FleetPage::describe(std::string_view name, std::string_view talent) const {
    page_["hull-name"].fill(name);
    page_["hull-talent"].fill(talent);
}

// A heavy hull shows in its first slot, and faintly in the others that it fills.
void FleetPage::show_fleet(const WidgetRef& page) const {
    const std::vector<FleetEntry> allies = fleet_.members();
    const std::vector<std::size_t> filled = fleet_.slots();
    const int room = definitions().rules.fleet.slots;
    page["slots"].fill({{"filled", std::to_string(filled.size())}, {"slots", std::to_string(room)}});
    if (const std::optional<WidgetRef> kind = page.find("fleet-kind"))
        kind->fill(note_on(services_->content, "practice-fleets", name_of_fleet(fleet_.kind())));

    const std::vector<WidgetRef> berths = page["berths"].children();
    for (std::size_t slot = 0; slot < berths.size(); ++slot) {
        berths[slot].show(std::cmp_less(slot, room));
        berths[slot]["taken"].show(slot < filled.size());
        const bool first = slot < filled.size() && (slot == 0 || filled[slot - 1] != filled[slot]);
        if (const std::optional<WidgetRef> drop = berths[slot].find("drop")) drop->show(first);
        if (slot >= filled.size()) continue;
        const FleetEntry ally = allies[filled[slot]];
        Widget& icon = berths[slot]["icon"].widget();
        icon.look = ally.hull->look(Side::friendly);
        icon.pose.alpha = first ? 1 : 0.3f;
        if (const std::optional<WidgetRef> chevrons = berths[slot].find("rank")) {
            const std::optional<SpriteDef> sign = rank_sign(definitions().rules.cues, ally.rank);
            chevrons->show(first && sign);
            if (sign) chevrons->widget().look = *sign;
        }
    }
}

}  // namespace turncoat
