#include "replay/bytes.hpp"

namespace turncoat {

void append_inputs(std::string& bytes, std::span<const Input> inputs) {
    for (const Input& input : inputs) {
        for (const Controls& controls : input.seats) {
            append(bytes, controls.buttons);
            append(bytes, static_cast<std::uint8_t>(controls.throttle * Controls::directions + controls.direction));
        }
    }
}

std::optional<std::vector<Input>> read_inputs(std::string_view bytes) {
    if (bytes.size() % bytes_per_input != 0) return std::nullopt;
    std::vector<Input> inputs(bytes.size() / bytes_per_input);
    for (Input& input : inputs) {
        for (Controls& controls : input.seats) {
            controls.buttons = take<std::uint8_t>(bytes);
            const auto stick = take<std::uint8_t>(bytes);
            controls.throttle = stick / Controls::directions;
            controls.direction = stick % Controls::directions;
            if (controls.throttle > Controls::full_throttle) return std::nullopt;
        }
    }
    return inputs;
}

}  // namespace turncoat
