// What a pilot tries to do, apart from how well it flies.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace turncoat::pilot {

enum class Recruiting : std::uint8_t { first_offer, by_chance, for_sets };

/// All but `never` also sacrifice when they are cornered.
enum class Cashing : std::uint8_t { never, when_cornered, at_once, when_it_pays };

struct Strategy {
    Recruiting recruiting = Recruiting::first_offer;
    Cashing cashing = Cashing::when_cornered;
    std::optional<std::size_t> held_to{};  ///< In an Expedition, the one class that it builds.
    bool keeps_clear = false;              ///< It goes round thick fire where it can.

    /// It plays for the chain: it closes in for kills and grazes, and holds its fire for a squadron.
    constexpr bool works_the_chain() const { return recruiting != Recruiting::first_offer; }
};

inline constexpr Strategy hoarder;
inline constexpr Strategy spender{.cashing = Cashing::at_once};
inline constexpr Strategy by_chance{Recruiting::by_chance, Cashing::when_it_pays};
inline constexpr Strategy planner{Recruiting::for_sets, Cashing::when_it_pays};

inline constexpr std::array<std::pair<std::string_view, Strategy>, 4> strategies{
    {{"hoarder", hoarder}, {"spender", spender}, {"random", by_chance}, {"planner", planner}}};

}  // namespace turncoat::pilot
