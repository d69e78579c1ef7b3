#include "replay/bytes.hpp"

namespace turncoat {

void append_inputs(std::string& bytes, std::span<const Input> inputs) {
    for (const Input& input : inputs) {
        for (const PlayerInput& controls : input.seats) {
            append(bytes, controls.buttons);
            append(bytes, stick_byte(controls));
        }
    }
}

std::optional<std::vector<Input>> read_inputs(std::string_view bytes) {
    if (bytes.size() % bytes_per_input != 0) return std::nullopt;
    std::vector<Input> inputs(bytes.size() / bytes_per_input);
    for (Input& input : inputs) {
        for (PlayerInput& controls : input.seats) {
            controls.buttons = take<std::uint8_t>(bytes);
            set_stick(controls, take<std::uint8_t>(bytes));
            if (controls.throttle > PlayerInput::full_throttle) return std::nullopt;
        }
    }
    return inputs;
}

}  // namespace turncoat
