// What the player is told about their files: a screenshot taken, a save that failed, a file that was damaged.
#pragma once

#include <array>
#include <vector>

#include "platform/web_page.hpp"
#include "platform/window/display.hpp"
#include "session/player_files.hpp"
#include "ui/overlays/toast.hpp"

namespace turncoat {

/// Saves the frame so far under the first name of the day that is free, and says how that went.
Toast::Message take_screenshot(const Display& display, PlayerFiles& player, const Strings& strings, WebPage* page);

/// Writes all of the player's files as one, into their folder. In a browser that and a screenshot are downloaded.
Toast::Message export_for_player(PlayerFiles& player, const Strings& strings, WebPage* page);

/// A trouble is told once, when it begins, however many saves then meet it.
class FileNotifier {
public:
    /// Notes what was wrong with the files as they loaded, which their next save would forget.
    explicit FileNotifier(PlayerFiles& player) : player_(player) { look(); }

    std::vector<Toast::Message> take_news(const Strings& strings);

private:
    struct Item {
        std::string_view file;
        SaveError save_error = SaveError::none;
    };

    void look();

    PlayerFiles& player_;
    std::array<Item, 3> seen_{};
    std::vector<Item> untold_;
    bool launch_told_ = false;
};

}  // namespace turncoat
