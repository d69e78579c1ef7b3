// The player's own controls as the source of a run's input.
#pragma once

#include <utility>

#include "game/input_source.hpp"
#include "game/world.hpp"
#include "ui/button_mash_guard.hpp"

namespace turncoat {

/// It has an input once it has been given this tick's.
class DeviceInput final : public InputSource {
public:
    void give(const Input& input) { input_ = input; }

    /// Presses Button::skip in the next input.
    void skip_lesson() { skips_ = true; }

    std::optional<Input> next(const World& world) override {
        if (!world.offer.running()) offer_guard_ = {};
        if (input_ && world.offer.running()) input_ = offer_guard_.filter(*input_);
        if (input_ && std::exchange(skips_, false)) input_->seats[0].hold(Button::skip);
        return std::exchange(input_, std::nullopt);
    }

private:
    std::optional<Input> input_;
    bool skips_ = false;
    ButtonMashGuard offer_guard_;
};

}  // namespace turncoat
