// A meeting with a guest who is always ready and never moves, and whose game runs whenever the host's listens.
#pragma once

#include "scenes/online/meeting.hpp"
#include "support/fake_network.hpp"
#include "support/shipped.hpp"

namespace turncoat {

class IdlePartner final : public net::Link {
public:
    net::Time now() const override { return network_.now(); }
    void send(const net::Address& to, std::string_view bytes) override { link_->send(to, bytes); }
    std::vector<net::Address> host_addresses() const override { return link_->host_addresses(); }

    std::optional<net::Datagram> receive() override {
        std::optional<net::Datagram> datagram = link_->receive();
        if (!datagram) tick();
        return datagram;
    }

private:
    void tick() {
        network_.tick();
        guest_.receive();
        if (guest_.fault() == net::Fault::left) guest_.end_run();
        guest_.set_ready(true);
        if (guest_.launching()) exchange_ = &guest_.begin_run();
        if (exchange_) {
            exchange_->set_activity(net::Activity::flying);
            while (exchange_->log().length(1) < exchange_->partner().tick) exchange_->add({});
        }
        guest_.send();
    }

    FakeNetwork network_;
    std::unique_ptr<net::Link> link_ = network_.host("code", false);
    net::Match guest_{network_.search(), "code", shipped_content().gameplay, {}};
    net::InputExchange* exchange_ = nullptr;
};

inline std::shared_ptr<Meeting> meeting_with_an_idle_partner(bool launches_at_once) {
    return std::make_shared<Meeting>(
        Meeting{.match = std::make_unique<net::Match>(std::make_unique<IdlePartner>(), "code",
                                                      shipped_content().gameplay, net::Member{}, net::Proposal{}),
                .from_menu = !launches_at_once});
}

}  // namespace turncoat
