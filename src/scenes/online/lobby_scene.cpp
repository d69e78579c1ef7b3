// Where two players meet: the host chooses the run, each a flagship, and it starts when both are ready.
#include "game/draw/player_colours.hpp"
#include "platform/system_info.hpp"
#include "platform/web_page.hpp"
#include "scenes/neighbour.hpp"
#include "scenes/online/meeting.hpp"
#include "scenes/screen_scene.hpp"
#include "session/feats.hpp"
#include "view/expedition/cards.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

constexpr int ticks_to_read_a_signal = 4 * ticks_per_second;

class LobbyScene final : public ScreenScene {
public:
    explicit LobbyScene(std::shared_ptr<Meeting> meeting) : ScreenScene("lobby"), meeting_(std::move(meeting)) {}

    bool is_online() const override { return true; }

    void attend() override {
        match().receive();
        if (!meeting_->from_menu && meeting_->runs == 0) match().set_ready(true);
        match().send();
    }

    std::unique_ptr<Scene> after_reload(const Content& reloaded) const override {
        return reloaded.is_same_game(content()) ? lobby_scene(meeting_) : nullptr;
    }

private:
    /// A player's card, and the signal that is up on it.
    struct Seat {
        std::uint8_t signals_seen = 0;
        Timer signal;
        bool taken = false;
    };

    net::Match& match() const { return *meeting_->match; }
    const Definitions& definitions() const { return *content().gameplay.definitions; }
    const net::Member& member_in(PlayerIndex seat) const {
        return seat == match().seat() ? match().own() : match().partner();
    }

    RunOptions offered() const { return match().proposal() ? match().proposal()->options : RunOptions(); }
    const Mode& mode() const { return *Run(definitions(), offered()).mode; }

    void set_up() override {
        art_ = std::make_unique<ExpeditionArt>(content(), textures());
        HullSet hulls;
        for (const Mode& each : definitions().modes) hulls.insert(each.flagships.begin(), each.flagships.end());
        load_hulls(content().gameplay, hulls, content(), textures(), 2, seat_count);
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) seats_[seat].signals_seen = member_in(seat).signals_sent;
        screen()["menu"]["invite"].show(match().hosting());
        menu_ = std::make_unique<Menu>(screen());
        menu_->select(match().hosting() && !match().has_partner() ? "invite" : "ready");
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (match().launching()) {
            stack.reset(online_play_scene(meeting_));
            return;
        }
        const std::size_t before = menu_->index();
        const std::string_view chosen = menu_->update(input);
        if (menu_->index() != before) copied_ = false;
        if (input.left != input.right) {
            change(menu_->current(), input.right);
        } else if (!chosen.empty()) {
            choose(chosen);
        }
        if (input.back || input.pause) leave(stack);
        refresh();
    }

    void leave(SceneStack& stack) const {
        screen()["menu-back"].play();
        stack.reset(title_scene({.seed = offered().seed}));
        if (meeting_->from_menu) stack.push(online_scene());
    }

    void choose(std::string_view item) {
        if (item == "ready") {
            match().set_ready(!match().is_ready(match().own()));
        } else if (item == "signal") {
            match().signal(signal_);
        } else if (item == "invite") {
            invite();
        } else {
            change(item, true);
        }
    }

    void invite() {
        const std::string invitation = net::to_text(match().invitation());
        if (services().page) {
            services().page->share_link(invitation);
        } else {
            copy_to_clipboard(invitation);
            copied_ = true;
        }
    }

    void change(std::string_view row, bool forward) {
        if (row == "signal") {
            signal_ = cycle(signal_, net::quick_signals.size(), !forward, forward);
        } else if (row == "flagship") {
            match().choose_ship(neighbour_among(open_flagships(), flagship_of(match().own()).name, forward));
        } else if (is_the_hosts(row) && match().hosting()) {
            change_run(row, forward);
        } else {
            return;
        }
        screen()["menu-move"].play();
    }

    static bool is_the_hosts(std::string_view row) { return row == "mode" || row == "difficulty" || row == "tier"; }

    void change_run(std::string_view row, bool forward) const {
        const RunOptions last = offered();
        RunOptions next{.mode = last.mode, .difficulty = last.difficulty, .seed = last.seed, .continues = true};
        if (row == "mode") {
            next.mode = neighbour_among(modes_for_two(), last.mode, forward);
        } else if (row == "difficulty") {
            next.difficulty = neighbour_among(names_of(definitions().difficulties), last.difficulty, forward);
            next.tier = last.tier;
        } else {
            const int open = open_tiers(definitions().expedition, services().progress());
            next.tier = (last.tier - 1 + (forward ? 1 : open - 1)) % open + 1;
        }
        if (can_run(content(), next)) match().propose({.options = next, .story = true});
    }

    std::vector<std::string> modes_for_two() const {
        std::vector<std::string> names;
        for (const Mode& each : definitions().modes) {
            if (each.has_difficulty && !each.unranked && !each.daily_seed) names.push_back(each.name);
        }
        return names;
    }

    std::vector<std::string> open_flagships() const {
        std::vector<std::string> names;
        for (const HullKind* hull : mode().flagships) {
            if (names.empty() || !is_locked(definitions(), services().progress(), mode(), *hull))
                names.push_back(hull->name);
        }
        return names;
    }

    const HullKind& flagship_of(const net::Member& member) const {
        const std::vector<const HullKind*>& hulls = mode().flagships;
        const auto found = std::ranges::find(hulls, member.ship, &HullKind::name);
        return **(found == hulls.end() ? hulls.begin() : found);
    }

    std::string_view note() const {
        const Strings& strings = content().strings;
        const std::string_view row = menu_->current();
        if (match().fault() != net::Fault::none) return strings.at("link-faults", net::word_for(match().fault()));
        if (!match().proposal()) return strings["lobby.calling"];
        if (copied_ && !match().has_partner()) return strings["lobby.copied"];
        if (!match().has_partner()) return strings.at("lobby", news_for_a_host());
        if (row == "signal" || row == "invite") return strings.at("lobby", std::string(row) + "-note");
        if (row == "flagship") return note_on(content(), "flagships", flagship_of(match().own()).name);
        return strings[is_the_hosts(row) && !match().hosting() ? "lobby.host-chooses" : "lobby.ready-note"];
    }

    std::string_view news_for_a_host() const {
        const net::Fault refused = match().connection().fault();
        if (refused == net::Fault::other_version || refused == net::Fault::other_mods) return "turned-away";
        switch (match().connection().link().reach()) {
            case net::Reach::asking_router: return "router-asking";
            case net::Reach::port_opened: return "router-opened";
            case net::Reach::port_refused: return "router-refused";
            default: return "waiting";
        }
    }

    void show_seat(const WidgetRef& card, PlayerIndex index) {
        const Strings& strings = content().strings;
        const net::Member& member = member_in(index);
        Seat& seat = seats_[index];
        const bool taken = index == match().seat() || match().has_partner();
        const bool signalled = std::exchange(seat.signals_seen, member.signals_sent) != member.signals_sent;
        const bool arrived = !std::exchange(seat.taken, taken) && taken;
        if (signalled && !arrived) seat.signal.start(ticks_to_read_a_signal);
        if (index != match().seat() && (arrived || signalled)) screen()["menu-confirm"].play();
        seat.signal.tick();

        card["vacant"].show(!taken);
        card["taken"].show(taken);
        art_->put(card["icon"], look_of(flagship_of(member), Side::friendly, index));
        fill_to_fit(card["player"], name_of(strings, member, index));
        card["hull"].fill(title_of(content(), flagship_of(member)));
        card["is-ready"].show(match().is_ready(member));
        card["said"].show(seat.signal.running());
        card["said"].fill(strings.at("quick-signals", net::quick_signals.at(member.signal)));
    }

    void refresh() {
        const Strings& strings = content().strings;
        const Run run(definitions(), offered());
        // The last that was flown may not be open in this mode.
        if (meeting_->from_menu && std::ranges::count(open_flagships(), flagship_of(match().own()).name) == 0)
            match().choose_ship({});
        show_seat(screen()["first-seat"], 0);
        show_seat(screen()["second-seat"], 1);

        const bool known = match().proposal() != nullptr;
        for (const std::string row : {"mode", "difficulty", "tier"}) {
            const bool shown = known && (row != "tier" || run.mode->order == StageOrder::expedition);
            screen()["menu"][row].show(shown);
            screen()[row + "-value"].show(shown);
        }
        screen()["mode-value"].change(title_of(content(), *run.mode));
        screen()["difficulty-value"].change(title_of(content(), *run.difficulty));
        screen()["tier-value"].change(std::to_string(run.tier));
        screen()["flagship-value"].change(title_of(content(), flagship_of(match().own())));
        screen()["signal-value"].change(strings.at("quick-signals", net::quick_signals.at(signal_)));
        screen()["ready-value"].fill(strings[match().is_ready(match().own()) ? "lobby.unready" : "lobby.ready"]);

        screen()["code"].show(match().hosting() && !match().has_partner());
        fill_to_fit(screen()["code"], match().connection().code());
        screen()["ping"].show(match().has_partner());
        screen()["ping"].fill(std::to_string(match().connection().ping().count()));
        const bool host_is_out = known && match().proposal()->launched && match().fault() == net::Fault::none;
        const std::string host = name_of(strings, member_in(0), 0);
        screen()["note"].fill(host_is_out ? fill_placeholders(strings["partner.waiting"], {{"value", host}})
                                          : std::string(note()));
    }

    std::shared_ptr<Meeting> meeting_;
    std::unique_ptr<ExpeditionArt> art_;
    std::unique_ptr<Menu> menu_;
    std::array<Seat, seat_count> seats_{};
    std::size_t signal_ = 0;
    bool copied_ = false;
};

}  // namespace

std::unique_ptr<Scene> lobby_scene(std::shared_ptr<Meeting> meeting) {
    return std::make_unique<LobbyScene>(std::move(meeting));
}

}  // namespace turncoat
