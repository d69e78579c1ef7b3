#include "platform/image/recolour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace turncoat {
namespace {

constexpr std::array friendly_ramp{Colour::rgb(0x11121d), Colour::rgb(0x0b5364), Colour::rgb(0x16949a),
                                   Colour::rgb(0x58d8c8), Colour::rgb(0xf6efda)};

/// A number for each brightness, from black to white.
using Levels = std::array<float, 256>;

/// As it would be if the pixel, which is not clear, were opaque.
std::size_t brightness_of(Pixel pixel) {
    const Colour colour = channels_of(pixel);
    const unsigned weighted = colour.red * 77U + colour.green * 150U + colour.blue * 29U;
    return std::min(weighted * 255 / (colour.alpha * 256U), 255U);
}

/// The mean of `value(brightness)` over the pixels that are at least as bright as `least`.
float mean_of(const Levels& cover, float least, auto value) {
    float sum = 0;
    float weight = 0;
    for (auto level = static_cast<std::size_t>(least); level < cover.size(); ++level) {
        sum += cover[level] * value(static_cast<float>(level));
        weight += cover[level];
    }
    return weight > 0 ? sum / weight : 0;
}

/// How far along the ramp each brightness goes, from 0 to 1. Outlines stay dark, and the rest is lifted until it is
/// on average well up the ramp, and well above where it was.
Levels places_on_ramp(const Levels& cover) {
    const auto as_it_is = [](float level) { return level / 255; };
    // A hull that is dark all over is not all outline.
    const float outline = std::min(22.0f, mean_of(cover, 0, as_it_is) * 128 - 4);
    const float body = std::max(outline + 4, 0.0f);
    const float goal = std::max(0.72f, mix(mean_of(cover, body, as_it_is), 1, 0.7f));

    float lift = 1;
    const auto place = [&](float level) {
        return 1 - std::pow(1 - std::max(level - outline, 0.0f) / (255 - outline), lift);
    };
    while (lift < 200 && mean_of(cover, body, place) < goal) lift *= 1.1f;

    Levels places{};
    for (std::size_t level = 0; level < places.size(); ++level) places[level] = place(static_cast<float>(level));
    return places;
}

Colour along_ramp(float place) {
    const float steps = place * static_cast<float>(friendly_ramp.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(steps), friendly_ramp.size() - 2);
    return mix(friendly_ramp[below], friendly_ramp[below + 1], steps - static_cast<float>(below));
}

void turn(Bitmap& bitmap) {
    Levels cover{};
    for (const Pixel pixel : bitmap.pixels()) {
        if (alpha_of(pixel) != 0) cover[brightness_of(pixel)] += static_cast<float>(alpha_of(pixel));
    }
    std::array<Colour, 256> by_brightness;
    std::ranges::transform(places_on_ramp(cover), by_brightness.begin(), along_ramp);
    for (Pixel& pixel : bitmap.pixels()) {
        if (alpha_of(pixel) == 0) continue;
        Colour colour = by_brightness[brightness_of(pixel)];
        colour.alpha = static_cast<std::uint8_t>(alpha_of(pixel));
        pixel = premultiplied(colour);
    }
}

std::optional<Colour> colour_of(Recolour dye) {
    switch (dye) {
        case Recolour::turned_lime:
        case Recolour::lime: return Colour::rgb(0xa0ff00);
        case Recolour::yellow: return Colour::rgb(0xffee00);
        case Recolour::amber: return Colour::rgb(0xffc400);
        case Recolour::red: return Colour::rgb(0xff0008);
        case Recolour::blue: return Colour::rgb(0x0048ff);
        case Recolour::grey: return Colour::rgb(0x707070);
        case Recolour::gold: return Colour::rgb(0xffcc20);
        case Recolour::azure: return Colour::rgb(0x00a8ff);
        case Recolour::flame: return Colour::rgb(0xff9400);
        case Recolour::jade: return Colour::rgb(0x00ffc0);
        case Recolour::citron: return Colour::rgb(0xd4ff00);
        case Recolour::white: return Colour::rgb(0xf4f0e0);
        default: return std::nullopt;
    }
}

// Any colour is a grey with a pure hue on top. The dye takes the place of the hue.
Colour with_hue(Colour colour, Colour hue) {
    const auto [grey, brightest] = std::minmax({colour.red, colour.green, colour.blue});
    const auto channel = [base = grey, chroma = brightest - grey](int share) {
        return static_cast<std::uint8_t>(base + chroma * share / 255);
    };
    return {channel(hue.red), channel(hue.green), channel(hue.blue), colour.alpha};
}

// No channel grows past the brightest, so a premultiplied pixel stays one.
void dye_with(Bitmap& bitmap, Colour hue) {
    for (Pixel& pixel : bitmap.pixels()) pixel = pixel_of(with_hue(channels_of(pixel), hue));
}

}  // namespace

void recolour(Bitmap& bitmap, Recolour how) {
    if (how == Recolour::turned || how == Recolour::turned_lime) turn(bitmap);
    if (how == Recolour::silhouette) {
        for (Pixel& pixel : bitmap.pixels()) pixel = alpha_of(pixel) * 0x01010101U;
    }
    if (const std::optional<Colour> hue = colour_of(how)) dye_with(bitmap, *hue);
}

Colour dyed(Colour colour, Recolour dye) {
    const std::optional<Colour> hue = colour_of(dye);
    return hue ? with_hue(colour, *hue) : colour;
}

}  // namespace turncoat
