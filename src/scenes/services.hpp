// What the program lends to its scenes, and the frame that they draw into.
#pragma once

#include "content/content.hpp"
#include "object/draw_list.hpp"
#include "platform/read_asset.hpp"
#include "platform/view.hpp"

namespace turncoat {

class Audio;
class Devices;
class Renderer;
class PlayerFiles;

struct Services {
    const Content& content;
    Audio& audio;
    Devices& devices;
    PlayerFiles* player = nullptr;  ///< Null where the player's files are to be left alone.
};

/// How the platform is to read the content's images, fonts and sounds.
ReadAsset reader_of(const Content& content);

/// What shows where no screen draws.
inline constexpr Colour backdrop = Colour::rgb(0x0b111c);

/// Every screen is laid out at this size, and scaled to fit the window.
inline constexpr Vec2 layout_size{1280, 720};

/// The largest view of the layout that fits in so many pixels, centred.
View fit_layout(Vec2 pixels);

struct Frame {
    Renderer& renderer;
    DrawList& list;
    View view;
    float progress = 1;  ///< From the previous tick to the latest.
};

}  // namespace turncoat
