// A small offscreen display with a pool and a renderer, and assets that a test makes up as it goes.
#pragma once

#include <fmt/format.h>

#include <map>
#include <ostream>
#include <string>

#include "core/file.hpp"
#include "platform/render/renderer.hpp"
#include "support/printers.hpp"

namespace turncoat {

inline constexpr Colour black = Colour::rgb(0x000000);
inline constexpr Colour white = Colour::rgb(0xffffff);
inline constexpr Colour red = Colour::rgb(0xff0000);
inline constexpr Colour green = Colour::rgb(0x00ff00);
inline constexpr Colour blue = Colour::rgb(0x0000ff);

inline std::ostream& operator<<(std::ostream& out, Colour colour) {
    return out << fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

inline std::string svg_file(int width, int height, std::string_view shapes) {
    return fmt::format("<svg width='{}' height='{}'>\n{}\n</svg>", width, height, shapes);
}

inline std::string box(int x, int y, int width, int height, std::string_view fill) {
    return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' fill='{}'/>", x, y, width, height, fill);
}

struct RenderFixture {
    static constexpr int side = 100;

    std::map<std::string, std::string> files{
        {"white.svg", svg_file(20, 20, box(0, 0, 20, 20, "#ffffff"))},
        {"quarters.svg", svg_file(20, 20,
                                  box(0, 0, 10, 10, "#ff0000") + box(10, 0, 10, 10, "#00ff00") +
                                      box(0, 10, 10, 10, "#0000ff") + box(10, 10, 10, 10, "#ffffff"))},
    };
    int reads = 0;
    Display display = Display::offscreen(side, side);
    TexturePool pool{display, [this](std::string_view path) { return read(std::string(path)); }};
    TexturePool::Scope scope = pool.open_scope();
    Renderer renderer{display, pool};
    DrawList list;
    View view;

    std::string read(const std::string& path) {
        ++reads;
        if (files.contains(path)) return files.at(path);
        return read_file(from_utf8(TURNCOAT_TEST_ASSETS) / path);
    }

    /// A sprite of that image in the middle of the display.
    Sprite sprite(std::string_view path) { return {.look = {.image = scope.load(path)}, .position = {50, 50}}; }

    /// Draws the list and empties it.
    void show(Colour background = black) {
        pool.set_scale(view.scale);
        pool.finish();
        display.clear(background);
        renderer.draw(list, view);
        list.reset();
    }

    void show(const Sprite& sprite, Colour background = black) {
        list.add(sprite);
        show(background);
    }

    Colour at(int x, int y) const { return display.pixel(x, y); }

    int count(auto matches) const {
        int found = 0;
        for (int i = 0; i < side * side; ++i) found += matches(at(i % side, i / side)) ? 1 : 0;
        return found;
    }

    /// The box around everything that is not black.
    Rect ink() const {
        Rect all{{side, side}, {0, 0}};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
                if (at(x, y) != black) all = all.joined({corner, corner + Vec2{1, 1}});
            }
        }
        return all;
    }
};

}  // namespace turncoat
