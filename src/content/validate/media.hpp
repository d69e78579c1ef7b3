// Looks over images and sounds without decoding them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "content/diagnostics.hpp"
#include "core/vec2.hpp"

namespace turncoat {

/// The code that plays each kind of file, which lives in a later layer. Each throws an Error if it cannot.
struct Decoders {
    using Decode = void (*)(std::string_view bytes, const std::string& file);

    static void trust(std::string_view /*bytes*/, const std::string& /*file*/) {}

    Decode image = trust;
    Decode sound = trust;
    Decode music = trust;
    Decode font = trust;
    /// Those of the text that no font has. Without it, they are not looked for.
    std::string (*missing_letters)(const std::function<std::string(std::string_view)>& read,
                                   std::string_view text) = nullptr;
};

bool is_image(std::string_view path);

/// As its header gives it, or zero.
Vec2 image_size(std::string_view bytes);

/// Throws an Error if the header of an image declares a size beyond the limits. Other faults pass.
void check_image_size(std::string_view bytes, const std::string& file);

// Each throws an Error if the file is of another format, cut short or damaged.
void check_png(std::string_view bytes, const std::string& file);
void check_jpeg(std::string_view bytes, const std::string& file);
void check_sound(std::string_view bytes, const std::string& file);

/// Also reports each feature that would be dropped or drawn wrongly.
void check_svg(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

}  // namespace turncoat
