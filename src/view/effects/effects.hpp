// What each of the World's events looks like. Effects have random numbers of their own, and never feed back.
#pragma once

#include "content/text/strings.hpp"
#include "game/world.hpp"
#include "view/effects/particle_presets.hpp"

namespace turncoat {

/// A ship above this size goes with a bigger blast and a bigger bang.
inline constexpr float large_ship = 22;

/// For how many ticks play should stand still after these events. Only those that leave no bullet in flight earn any.
int hit_stop(std::span<const Event> events);

class Effects {
public:
    Effects(const Strings& strings, TexturePool::Scope& textures, float magnification)
        : strings_(&strings), presets_(textures, magnification) {}

    void observe(const World& world, std::span<const Event> events);
    void clear();
    void draw(DrawList& list, float progress, EffectIntensity intensity) const {
        presets_.draw(list, progress, intensity);
    }

    /// How far the field is knocked aside in this tick.
    Vec2 shake() const { return shake_; }

private:
    void show(const Event& event, const World& world);
    void show_fleet_event(const Event& event, const World& world);
    void show_boss_event(const Event& event, const World& world);
    void smoke_from_scars(const Ship& boss, const World& world);
    void show_rigs(const World& world, std::span<const Event> events);
    void show_beam(const Event& event, const World& world);
    void show_promotion(const Event& event);
    void show_cash_in(const Event& event, const World& world);
    void sign(Vec2 at, std::string_view text, Colour colour, float size);
    void show_damage(const World& world);
    void blow_up(const Event& event, Side side);
    void break_up(const Event& event, const World& world);
    void finish_boss(Vec2 at);
    void lose_flagship(const Event& event);
    void pop_up(const Event& event, Colour colour, float size = 1);
    void tremble(float strength) { tremor_ = std::max(tremor_, strength); }

    const Strings* strings_;
    ParticlePresets presets_;
    std::string words_ = std::string(64, ' ');  ///< Only its storage is kept, for filling in a sign.
    float tremor_ = 0;
    Vec2 shake_;
};

}  // namespace turncoat
