// A real window with all that it needs around it: the player's files, the clock, and something to run its frames.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>

#include "app/window/game_window.hpp"
#include "net/link.hpp"
#include "session/player_files.hpp"

namespace turncoat {

/// It is shared, because in a browser it must outlive `main`.
class Application : public std::enable_shared_from_this<Application> {
public:
    /// The window is blank until `show`.
    static std::shared_ptr<Application> open(const std::optional<std::filesystem::path>& data_folder);

    /// Returns when the player quits, or in a browser at once.
    void show(const std::shared_ptr<const Content>& base, const ContentSource& source, const LoadedContent& first,
              std::ostream& err);

private:
    explicit Application(const std::filesystem::path& data_folder);

    PlayerFiles player_;
    Display display_;
    SystemClock clock_;
    std::unique_ptr<net::Network> network_;
    std::unique_ptr<GameWindow> game_;
};

}  // namespace turncoat
