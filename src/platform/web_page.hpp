// What the game asks of the web page that it is part of. The page's side is cmake/packaging/web/page.js.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/vec2.hpp"

namespace turncoat {

class WebPage {
public:
    struct Status {
        std::string scene;
        bool can_go_back = false;    ///< Otherwise the browser's Back leaves the site.
        bool binds_control = false;  ///< So a letter with Ctrl is play, and no shortcut of the browser's.

        bool operator==(const Status&) const = default;
    };

    virtual ~WebPage() = default;

    virtual void announce(const Status& status) = 0;
    virtual bool prefers_thumbs() const = 0;

    /// The title opens before the stages' art and the fonts have come. This is how much of them has, up to 1.
    virtual float art_arrived() const = 0;
    /// Music comes last of all. Until it does, its file is empty.
    virtual bool awaits_music(std::string_view path) const = 0;

    /// What the player picks comes as a dropped file.
    virtual void choose_file() = 0;
    virtual void download(const std::string& name, std::string_view bytes) = 0;
    /// `query` is what follows the question mark in a link to this page, or else a fragment with its "#".
    virtual void share_link(const std::string& query) = 0;

    /// Lays a real text field there, in shares of the page, since only that brings up a phone's keyboard or an input
    /// method. What is written in it comes as typed text. With no place, it goes.
    virtual void place_text_field(std::optional<Rect> place, const std::string& words) = 0;
};

/// Null outside a browser.
WebPage* web_page();

}  // namespace turncoat
