#include "app/window/application.hpp"

#include <ostream>

#include "net/udp/udp_network.hpp"
#include "platform/browser.hpp"
#include "platform/web_network.hpp"
#include "profile/data_folder.hpp"

namespace turncoat {

std::shared_ptr<Application> Application::open(const std::optional<std::filesystem::path>& data_folder) {
    return std::shared_ptr<Application>(new Application(data_folder ? *data_folder : default_data_folder()));
}

Application::Application(const std::filesystem::path& data_folder)
    : player_(data_folder), display_(open_window("Turncoat", player_.settings.options())) {
    if constexpr (browser::hosts_the_game) {
        network_ = web_network();
    } else {
        network_ = net::udp_network();
    }
    display_.clear(backdrop);
    display_.present();
}

void Application::show(const std::shared_ptr<const Content>& base, const ContentSource& source,
                       const LoadedContent& first, std::ostream& err) {
    display_.set_icon(base->files.read("sprites/hud/icon.svg"));
    game_ = std::make_unique<GameWindow>(display_, clock_, base, player_, source, first, web_page(), network_.get());
    if constexpr (browser::hosts_the_game) {
        browser::run_frames([self = shared_from_this(), loop = Loop(clock_), &err]() mutable {
            self->game_->run_frame(loop, err);
            return self->game_->open();
        });
    } else {
        game_->run(err);
        // Closing the window stores the run that was in it, and that can fail too.
        game_.reset();
        player_.retry_saves();
        for (const std::string& message : player_.take_complaints()) err << message << '\n';
    }
}

}  // namespace turncoat
