// What the program lends to its scenes, and the frame that they draw into.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "object/draw_list.hpp"
#include "platform/read_asset.hpp"
#include "platform/render/view.hpp"
#include "session/content_and_saves.hpp"

namespace turncoat {

class Audio;
class InputSystem;
class Renderer;
class WebPage;

namespace net {
class Network;
}

/// What scenes can ask of the window that they are in.
class WindowHost {
public:
    virtual ~WindowHost() = default;

    /// Ends every scene, remembers those mods, and opens the list of them again at that row. If they do not load, that
    /// is reported instead.
    virtual void choose_mods(const std::vector<std::filesystem::path>& mods, std::size_t row) = 0;

    /// Shows a problem with the content for a while, over whatever is on screen.
    virtual void warn(const std::string& message) = 0;
    /// Puts all of the player's files into one, and says where it is.
    virtual void export_files() = 0;
};

struct Services : ContentAndSaves {
    Audio& audio;
    InputSystem& devices;
    WindowHost* host = nullptr;       ///< Null where there is no window.
    WebPage* page = nullptr;          ///< Null outside a browser.
    net::Network* network = nullptr;  ///< Null where nothing may be sent.
};

/// How the platform is to read the content's images, fonts and sounds.
ReadAsset reader_of(const Content& content);

/// What shows where no screen draws.
inline constexpr Colour backdrop = Colour::rgb(0x0b111c);

/// Every screen is laid out at this size, and scaled to fit the window.
inline constexpr Vec2 layout_size{1280, 720};

/// The form that screens take in a window of that size.
LayoutMode form_for(Vec2 pixels);
Viewport viewport_of(Vec2 pixels);

/// A view of the whole window, as close as it can be with all of its form in sight.
View fit_layout(Vec2 pixels);

struct DrawContext {
    Renderer& renderer;
    DrawList& list;
    View view;
    float progress = 1;    ///< From the previous tick to the latest.
    bool inspect = false;  ///< Show hitboxes, paths and the object tree.

    bool entrances = true;  ///< Otherwise pieces are drawn as they will be once they have entered.

    std::size_t* objects = nullptr;  ///< If it is set, a scene that shows a World puts its count of objects here.

    float lead = 0;  ///< See DrawList::steady_progress.

    Viewport viewport() const { return viewport_of(view.clip.size()); }

    /// The same frame, at another moment between ticks.
    DrawContext at(float moment) const {
        return {renderer, list, view, moment, inspect, entrances, objects, moment == progress ? lead : 0};
    }

    /// The same frame with the wide form in a letterbox, for the tools that have no other.
    DrawContext letterboxed() const;
};

}  // namespace turncoat
