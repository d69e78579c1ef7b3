// A network and a clock that exist only in memory, with as much delay and loss as a test asks for.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "core/random.hpp"
#include "net/invitation.hpp"
#include "net/link.hpp"

namespace turncoat {

class FakeNetwork final : public net::Network {
public:
    struct Sent {
        net::Address from;
        net::Address to;
        std::string bytes;
    };

    static constexpr const char* host_address = "192.168.0.1:47470";

    /// It must not outlive the network.
    std::unique_ptr<net::Link> link_at(const net::Address& own) { return std::make_unique<FakeLink>(*this, own); }

    std::unique_ptr<net::Link> host(const std::string& code, bool ask_router) override {
        hosted_code = code;
        router_asked = ask_router;
        return link_at(host_address);
    }
    std::unique_ptr<net::Link> join(const net::Invitation& /*invitation*/) override { return search(); }
    std::unique_ptr<net::Link> search() override { return link_at("192.168.0.2:" + std::to_string(++links_opened)); }

    void tick() { ++ticks_; }
    net::Time now() const { return net::Time(1000 + ticks_ * 1000 / 60); }

    void deliver(const Sent& sent) {
        if (tapped) log.push_back(sent);
        if (cut || muted.contains(sent.from) || random_.between(0, 1) < loss) return;
        const auto wobble = static_cast<net::Time::rep>(random_.between(-jitter, jitter));
        in_flight_[sent.to].emplace(now() + round_trip / 2 + net::Time(wobble), net::Datagram{sent.from, sent.bytes});
    }

    net::Time round_trip{};
    float jitter = 0;  ///< In milliseconds, either way.
    float loss = 0;
    bool cut = false;
    std::set<net::Address> muted;
    bool tapped = false;
    std::vector<Sent> log;
    std::string hosted_code;
    bool router_asked = false;
    int links_opened = 0;

private:
    class FakeLink final : public net::Link {
    public:
        FakeLink(FakeNetwork& network, net::Address own) : network_(&network), own_(std::move(own)) {}

        net::Time now() const override { return network_->now(); }
        void send(const net::Address& to, std::string_view bytes) override {
            network_->deliver({own_, to, std::string(bytes)});
        }

        std::optional<net::Datagram> receive() override {
            auto& waiting = network_->in_flight_[own_];
            if (waiting.empty() || waiting.begin()->first > now()) return std::nullopt;
            return waiting.extract(waiting.begin()).mapped();
        }

        std::vector<net::Address> host_addresses() const override { return {host_address}; }

    private:
        FakeNetwork* network_;
        net::Address own_;
    };

    std::int64_t ticks_ = 0;
    Random random_;
    std::map<net::Address, std::multimap<net::Time, net::Datagram>> in_flight_;
};

}  // namespace turncoat
