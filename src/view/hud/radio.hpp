// Short lines with portraits, beside the field: from a stage, from bosses, from a hull's first recruit, and on a
// promotion.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class Radio {
public:
    /// `panel` is the screen's piece for it.
    Radio(const Services& services, TexturePool::Scope& textures, const WidgetRef& panel);

    void observe(const World& world, std::span<const Event> events);

    /// Drops what is being said, and whatever waits.
    void clear();

    /// Whether a line began in the last tick.
    bool opened() const { return opened_; }

private:
    struct Line {
        std::string_view speaker;  ///< The name of a portrait.
        std::string_view title;
        std::string_view words;
    };

    void hear(const World& world, const Event& event);
    void hear_boss(const HullKind& boss, std::string_view table, std::string_view about);
    void hear_crew(const HullKind& hull, std::string_view words);
    void hear_stage(const World& world);
    void say(const Line& line);

    const Services* services_;
    WidgetRef panel_;
    std::vector<std::pair<std::string, ImageId>> portraits_;
    std::vector<std::string_view> said_;  ///< By the crew, who never repeat themselves or interrupt.
    std::optional<Line> on_air_;
    std::optional<Line> reply_;
    bool opened_ = false;
    int clock_ = -1;  ///< The stage's, when it was last heard.
};

}  // namespace turncoat
