// The page of Practice on which a fleet is put together, from the hulls that the player has turned.
#pragma once

#include "scenes/practice/practice_catalog.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class FleetPage {
public:
    /// It changes `fleet`, which must outlive it, as must the services and the screen.
    FleetPage(const Services& services, Screen& screen, TexturePool::Scope& textures, std::vector<std::string>& fleet,
              float magnification);

    void update(const MenuInput& input);
    void show() const;

    /// For any page: draws the fleet in the piece's "berths", and writes its size in the piece's "slots".
    void show_fleet(const WidgetRef& page) const;

private:
    void move(const MenuInput& input);
    void add();
    void remove(std::size_t member);
    void show_hull_in_hand() const;

    bool turned(const HullKind& hull) const { return has_turned(services_->progress(), hull.name); }
    const Definitions& definitions() const { return *services_->content.gameplay.definitions; }
    const HullKind& member(std::size_t index) const { return *find_named(definitions().hulls, (*fleet_)[index]); }

    /// For each slot that is filled, the member of the fleet that fills it.
    std::vector<std::size_t> slots() const;
    bool has_room_for(const HullKind& hull) const;

    const Services* services_;
    Screen* screen_;
    std::vector<std::string>* fleet_;
    WidgetRef page_;
    std::vector<WidgetRef> cells_;
    std::size_t across_;
    std::vector<const HullKind*> hulls_;
    std::size_t index_ = 0;
    std::size_t first_row_ = 0;
};

}  // namespace turncoat
