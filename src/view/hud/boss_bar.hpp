// What the HUD says of a boss: its bar, the declaration of each attack, and the terms of its surrender.
#pragma once

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class BossBar {
public:
    BossBar(const Content& content, Screen& screen);

    void observe(const World& world);
    void clear() { trail_ = 0; }

    /// Whether a declaration began in the last tick.
    bool declared() const { return declared_; }

private:
    void show_attack(const World& world, const Ship& ship, const Boss& boss);
    void show_surrender(const Ship& ship, const SurrenderRules& rules);
    void show_declaration(const World& world, const Ship* ship);
    void show_health(float share);
    void show_seconds(int ticks) const;

    const Content* content_;
    WidgetRef bar_;
    std::optional<WidgetRef> declaration_;  ///< An older mod's screen has neither.
    std::optional<WidgetRef> terms_;
    float trail_ = 0;  ///< The boss's health of a moment ago, as a share.
    bool declared_ = false;
};

}  // namespace turncoat
