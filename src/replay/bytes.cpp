#include "replay/bytes.hpp"

namespace turncoat {

void append_inputs(std::string& bytes, std::span<const Input> inputs) {
    for (const Input& input : inputs) {
        for (const PlayerInput& controls : input.seats) {
            append(bytes, controls.buttons);
            append(bytes, static_cast<std::uint8_t>(controls.throttle * PlayerInput::directions + controls.direction));
        }
    }
}

std::optional<std::vector<Input>> read_inputs(std::string_view bytes) {
    if (bytes.size() % bytes_per_input != 0) return std::nullopt;
    std::vector<Input> inputs(bytes.size() / bytes_per_input);
    for (Input& input : inputs) {
        for (PlayerInput& controls : input.seats) {
            controls.buttons = take<std::uint8_t>(bytes);
            const auto stick = take<std::uint8_t>(bytes);
            controls.throttle = stick / PlayerInput::directions;
            controls.direction = stick % PlayerInput::directions;
            if (controls.throttle > PlayerInput::full_throttle) return std::nullopt;
        }
    }
    return inputs;
}

}  // namespace turncoat
