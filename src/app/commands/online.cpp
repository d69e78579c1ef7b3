#include "app/commands/online.hpp"

#include <fmt/format.h>

#include <ostream>

#include "net/udp/udp_network.hpp"
#include "pilot/pilot.hpp"
#include "platform/browser.hpp"
#include "session/online_run.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

constexpr net::Time wait_for_a_guest = 5min;
constexpr net::Time wait_for_a_dropped_link = 20s;
constexpr net::Time between_resends = 5ms;

std::unique_ptr<net::Link> open_link(const OnlineOptions& options) {
    if constexpr (browser::hosts_the_game) {
        throw UsageError("a browser has no UDP, so it takes no --host or --join");
    } else {
        const std::string place = options.host.value_or(options.join.value_or(""));
        if (!net::is_place(place, !options.host)) {
            throw UsageError(fmt::format("{} such as 192.168.1.7:47470 or [::1]:47470, not '{}'",
                                         options.host ? "--host takes a port, or a place" : "--join takes a place",
                                         place));
        }
        return options.host ? net::listen_at(place) : net::link_to_host({place});
    }
}

class HeadlessPlayer {
public:
    HeadlessPlayer(net::Match& match, const Content& content, std::ostream& err)
        : match_(match), link_(match.connection().link()), content_(content), err_(err) {}

    void meet() {
        const net::Time start = link_.now();
        net::Fault refused = net::Fault::none;
        for (match_.receive(); !match_.launching(); match_.receive()) {
            if (match_.fault() != net::Fault::none) throw Error("turncoat: " + words_for(match_.fault()));
            if (link_.now() - start > wait_for_a_guest) throw Error("turncoat: nobody joined in five minutes");
            if (match_.proposal() && !match_.hosting()) check_ship(match_.proposal()->options);
            if (const net::Fault latest = match_.connection().fault();
                std::exchange(refused, latest) != latest && latest != net::Fault::none)
                err_ << "turncoat: " << english_["lobby.turned-away"] << '\n';
            match_.set_ready(true);
            talk(false);
        }
    }

    void fly(OnlineRun& run, Pilot& pilot) {
        run.exchange().set_activity(net::Activity::flying);
        while (!run.over() && match_.fault() != net::Fault::desync) {
            const std::int64_t confirmed = run.session().world().tick();
            match_.receive();
            run.update();
            const std::int64_t before = run.world().tick();
            while (run.tick_is_due() && run.world().tick() < before + net::Rollback::window)
                run.advance(pilot.fly(run.foreseen()), net::input_delay(match_.connection().ping()));
            run.present();
            const bool moved = run.world().tick() != before || run.session().world().tick() != confirmed;
            if (!moved && !run.over() && is_gone()) {
                err_ << "turncoat: "
                     << (match_.fault() == net::Fault::silent ? "The link has dropped." : words_for(match_.fault()))
                     << " Flying on alone.\n";
                run.exchange().set_activity(net::Activity::alone);
            }
            talk(moved);
        }
    }

    /// The partner may still lack the last inputs, or the news of a desync.
    void see_off(const net::InputExchange& exchange) {
        const auto settled = [&] {
            if (exchange.activity() == net::Activity::desynced)
                return exchange.partner().activity >= net::Activity::gone;
            return exchange.activity() == net::Activity::alone || exchange.agreed();
        };
        for (const net::Time start = link_.now(); !settled() && !is_gone(); match_.receive()) {
            if (link_.now() - start > wait_for_a_dropped_link) return;
            talk(false);
        }
    }

private:
    std::string words_for(net::Fault fault) const { return english_.at("link-faults", net::word_for(fault)); }

    void check_ship(RunOptions options) const {
        options.second_ship = match_.own().ship;
        check_run(content_, options);
    }

    bool is_gone() const {
        const net::Fault fault = match_.fault();
        return fault == net::Fault::left || fault == net::Fault::flew_on ||
               (fault == net::Fault::silent && match_.connection().silence() > wait_for_a_dropped_link);
    }

    // Junk ends a wait too, and must not set the pace at which the partner is sent to.
    void talk(bool has_news) {
        if (has_news || link_.now() >= sent_at_ + between_resends) {
            match_.send();
            sent_at_ = link_.now();
        }
        if (!has_news) link_.wait(between_resends);
    }

    net::Match& match_;
    net::Link& link_;
    const Content& content_;
    Strings english_{content_.files, english};
    std::ostream& err_;
    net::Time sent_at_{};
};

}  // namespace

std::unique_ptr<net::Match> open_match(const OnlineOptions& options, const Content& content, net::Member own,
                                       const net::Proposal& proposal, std::ostream& err) {
    own.ship = proposal.options.ship;
    if (!options.host)
        return std::make_unique<net::Match>(open_link(options), options.code, content.gameplay, std::move(own));

    if (!net::can_be_proposed(proposal.options)) throw UsageError("--fleet is too long to be sent to a guest");
    const std::string code = options.code.empty() ? net::new_code() : options.code;
    auto match = std::make_unique<net::Match>(open_link(options), code, content.gameplay, std::move(own), proposal);
    if (options.code.empty()) {
        err << "turncoat: the invitation is " << net::to_text(match->invitation()) << '\n' << std::flush;
    } else if (net::plain_code(code).size() < net::code_letters) {
        err << "turncoat: warning: so short a --code can be guessed. Leave it out to be given one that cannot.\n";
    }
    return match;
}

OnlineOutcome fly_online(const SimCommand& command, const Content& content, std::int64_t last_tick, std::ostream& err) {
    const std::unique_ptr<net::Match> match =
        open_match(command.online, content, {.piloted = true},
                   {.options = command.run, .last_tick = std::min(last_tick, longest_replay)}, err);
    HeadlessPlayer player(*match, content, err);
    player.meet();

    const ContentAndSaves context{content};
    const net::Proposal proposal = *match->proposal();
    OnlineRun run(context, proposal, match->begin_run(), command.pilot);
    player.fly(run, *make_pilot(command.pilot, match->seat(), proposal.options.seed + match->seat(), command.strategy));
    player.see_off(run.exchange());
    return {run.session().recording().replay(), run.tally().rollbacks, match->fault() == net::Fault::desync};
}

}  // namespace turncoat
