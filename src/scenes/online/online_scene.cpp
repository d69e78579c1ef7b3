// The way into playing online: host, paste an invitation, or pick a game on the local network.
#include <random>

#include "net/local_games.hpp"
#include "platform/system_info.hpp"
#include "scenes/online/meeting.hpp"
#include "scenes/screen_scene.hpp"

namespace turncoat {
namespace {

constexpr std::array game_rows{"game-1", "game-2", "game-3"};

class OnlineScene final : public ScreenScene {
public:
    explicit OnlineScene(std::optional<net::Invitation> invitation)
        : ScreenScene("online"), invitation_(std::move(invitation)) {}

    std::unique_ptr<Scene> after_reload(const Content& /*content*/) const override {
        return std::make_unique<OnlineScene>(invitation_);
    }

private:
    bool in_browser() const { return services().page != nullptr; }

    void set_up() override {
        const WidgetRef rows = screen()["menu"];
        for (const WidgetRef& piece : {rows["router"], screen()["router-value"], rows["paste"]})
            piece.show(!in_browser());
        rows["code"].show(in_browser());
        if (!invitation_) {
            with_network([this](net::Network& network) {
                if (std::unique_ptr<net::Link> link = network.search()) local_.emplace(std::move(link));
            });
        }
        show_games();
        menu_ = std::make_unique<Menu>(screen());
        menu_->select("host");
        refresh();
    }

    void with_network(const std::function<void(net::Network&)>& use) {
        try {
            if (services().network == nullptr) throw Error("there is no network");
            use(*services().network);
        } catch (const Error& error) {
            trouble_ = "no-network";
            if (services().network != nullptr && services().host != nullptr) services().host->warn(error.what());
        }
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (const std::optional<net::Invitation> invitation = std::exchange(invitation_, std::nullopt)) {
            join(*invitation, stack);
            refresh();
            return;
        }
        // What it opens calls back into it, so it must not leave in the same tick.
        if (input.back || input.pause) {
            go_back(stack);
            return;
        }
        if (local_) local_->update();
        show_games();
        const std::size_t before = menu_->index();
        const std::string_view chosen = menu_->update(input);
        if (menu_->index() != before) trouble_ = {};
        if (menu_->current() == "router" && (input.left || input.right || !chosen.empty())) ask_router_ = !ask_router_;
        choose(chosen, stack);
        refresh();
    }

    void choose(std::string_view item, SceneStack& stack) {
        if (item == "name") ask_name(stack);
        if (item == "host") host(stack);
        if (item == "code") ask_code({}, stack);
        if (item == "paste") {
            invitation_ = net::find_invitation(clipboard_text());
            if (invitation_ && invitation_->addresses.empty()) invitation_.reset();
            if (!invitation_) trouble_ = "no-invitation";
        }
        for (std::size_t i = 0; i < std::min(games().size(), game_rows.size()); ++i) {
            if (item == game_rows[i]) ask_code({games()[i].address}, stack);
        }
    }

    void ask_name(SceneStack& stack) const {
        const auto keep = [this](const std::string& name) {
            Options options = services().options();
            options.name = name;
            services().set_options(options);
            return true;
        };
        stack.push(name_scene("player", keep, services().options().name));
    }

    void ask_code(const std::vector<net::Address>& addresses, SceneStack& stack) {
        stack.push(code_scene("code", [this, addresses](const std::string& code) {
            if (net::plain_code(code).size() != net::code_letters) return false;
            invitation_ = {code, addresses};
            return true;
        }));
    }

    net::Member member() const { return {.name = services().options().name, .ship = services().options().flagship}; }

    void host(SceneStack& stack) {
        RunOptions options{.seed = std::random_device()() % 1'000'000'000, .continues = true};
        if (find_named(content().gameplay.definitions->difficulties, services().options().difficulty))
            options.difficulty = services().options().difficulty;
        if (services().mods != nullptr && !services().mods->mode().empty()) options.mode = services().mods->mode();
        with_network([&](net::Network& network) {
            const std::string code = net::new_code();
            meet(std::make_unique<net::Match>(network.host(code, ask_router_), code, content().gameplay, member(),
                                              net::Proposal{.options = options, .story = true}, true),
                 stack);
        });
    }

    void join(const net::Invitation& invitation, SceneStack& stack) {
        with_network([&](net::Network& network) {
            meet(std::make_unique<net::Match>(network.join(invitation), invitation.code, content().gameplay, member()),
                 stack);
        });
    }

    static void meet(std::unique_ptr<net::Match> match, SceneStack& stack) {
        stack.reset(lobby_scene(std::make_shared<Meeting>(Meeting{.match = std::move(match), .from_menu = true})));
    }

    std::span<const net::LocalGames::Game> games() const {
        return local_ ? local_->games() : std::span<const net::LocalGames::Game>();
    }

    void show_games() const {
        screen()["searching"].show(local_ && games().empty());
        for (std::size_t i = 0; i < game_rows.size(); ++i) {
            const WidgetRef row = screen()["menu"][game_rows[i]];
            row.show(i < games().size());
            const WidgetRef words = screen()["games"][std::string(game_rows[i]) + "-name"];
            words.show(i < games().size());
            if (i >= games().size()) continue;
            const std::string name = name_of(content().strings, {.name = games()[i].name}, 0);
            words.fill(fitted(name, screen().fonts(), {.size = 1}, most_ems_of_a_name));
        }
    }

    void refresh() const {
        const Strings& strings = content().strings;
        const std::string& name = services().options().name;
        fill_to_fit(screen()["name-value"], name.empty() ? "…" : name);
        screen()["router-value"].fill(strings[ask_router_ ? "option-choices.on" : "option-choices.off"]);
        const std::string_view row = menu_->current().substr(0, menu_->current().find('-'));
        screen()["note"].fill(strings.at("online", trouble_.empty() ? std::string(row) + "-note" : trouble_));
    }

    static constexpr float most_ems_of_a_name = 8;

    std::optional<net::Invitation> invitation_;  ///< To be joined in the next tick.
    std::optional<net::LocalGames> local_;
    std::unique_ptr<Menu> menu_;
    std::string trouble_;
    bool ask_router_ = false;
};

}  // namespace

std::unique_ptr<Scene> online_scene() {
    return std::make_unique<OnlineScene>(std::nullopt);
}

std::unique_ptr<Scene> online_scene(const net::Invitation& invitation) {
    return std::make_unique<OnlineScene>(invitation);
}

}  // namespace turncoat
