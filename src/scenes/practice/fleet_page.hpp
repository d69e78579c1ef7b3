// The page of Practice on which a fleet is put together, from the hulls that the player has turned.
#pragma once

#include <cstdint>
#include <optional>

#include "scenes/practice/practice_catalog.hpp"
#include "scenes/practice/practice_fleet.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class FleetPage {
public:
    /// It changes the fleet in `options`, which must outlive it, as must the services and the screen.
    FleetPage(const Services& services, Screen& screen, TexturePool::Scope& textures, RunOptions& options,
              float magnification);

    /// Call it as the page is opened, since the fleet may have changed with the stage.
    void open() { band_ = Band::hulls; }

    void update(const MenuInput& input);
    void show() const;

    /// For any page: draws the fleet in the piece's "berths", and writes its size in the piece's "slots".
    void show_fleet(const WidgetRef& page) const;

private:
    /// From the top of the page down. A screen with no "presets" has only the hulls.
    enum class Band : std::uint8_t { presets, berths, hulls };

    void move(const MenuInput& input);
    void move_among_hulls(const MenuInput& input);
    /// Returns whether what it has put in hand was clicked.
    bool follow(const Pointer& pointer);
    std::optional<std::size_t> member_to_remove(const MenuInput& input) const;
    void choose();
    void remove(std::size_t member);

    void show_hulls() const;
    void show_presets_and_hints(const WidgetRef& presets) const;
    void show_in_hand() const;
    void describe_member(FleetEntry ally) const;
    void describe(std::string_view name, std::string_view talent) const;

    bool turned(const HullKind& hull) const { return has_turned(services_->progress(), hull.name); }
    const Definitions& definitions() const { return *services_->content.gameplay.definitions; }

    const Services* services_;
    Screen* screen_;
    PracticeFleet fleet_;
    WidgetRef page_;
    std::optional<WidgetRef> presets_;
    std::vector<WidgetRef> cells_;
    std::size_t across_;
    std::vector<const HullKind*> hulls_;
    Band band_ = Band::hulls;
    PracticeFleet::Kind preset_ = PracticeFleet::Kind::usual;
    std::size_t member_ = 0;
    std::size_t index_ = 0;  ///< Among the hulls.
    std::size_t first_row_ = 0;
};

}  // namespace turncoat
