#include "net/udp/udp_network.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <charconv>

#include "core/error.hpp"
#include "net/invitation.hpp"
#include "net/udp/port_mapping.hpp"

namespace turncoat::net {
namespace {

using asio::ip::udp;

// A host takes the first that is free, and a search asks at each.
constexpr std::array<std::uint16_t, 4> usual_ports{47470, 47471, 47472, 47473};

struct Place {
    std::string address;
    std::uint16_t port = 0;
};

std::optional<Place> split_place(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const std::string_view digits = text.substr(colon + 1);
    std::string_view address = colon == std::string_view::npos ? "" : text.substr(0, colon);
    if (address.starts_with('[') && address.ends_with(']')) {
        address = address.substr(1, address.size() - 2);
    } else if (address.find(':') != std::string_view::npos) {
        return std::nullopt;
    }
    Place place{std::string(address)};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), place.port);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(place) : std::nullopt;
}

Address name_of(const udp::endpoint& endpoint) {
    return fmt::format(fmt::runtime(endpoint.address().is_v6() ? "[{}]:{}" : "{}:{}"), endpoint.address().to_string(),
                       endpoint.port());
}

/// It has a socket for each family, since not every system has both, or lets one socket serve both.
class UdpLink final : public Link {
public:
    /// Throws an Error if the name is unknown.
    std::vector<udp::endpoint> look_up(std::string_view text) {
        const Place place = split_place(text).value_or(Place{});
        asio::error_code error;
        const auto found = udp::resolver(context_).resolve(place.address, std::to_string(place.port),
                                                           udp::resolver::numeric_service, error);
        if (error || place.address.empty()) throw Error(fmt::format("cannot find the address of '{}'", text));
        return {found.begin(), found.end()};
    }

    asio::error_code bind(const udp::endpoint& place) {
        udp::socket socket(context_);
        try {
            socket.open(place.protocol());
            if (place.address().is_v6()) socket.set_option(asio::ip::v6_only(true));
            socket.non_blocking(true);
            socket.bind(place);
        } catch (const asio::system_error& error) {
            return error.code();
        }
        // So that a flood does not crowd out the partner. It is only a wish.
        asio::error_code ignored;
        std::ignore = socket.set_option(udp::socket::receive_buffer_size(1 << 20), ignored);
        sockets_.push_back(std::move(socket));
        return {};
    }

    /// Port 0 is any that is free. It is enough that one family works, unless the other's port is taken.
    asio::error_code bind_everywhere(std::uint16_t wanted) {
        const asio::error_code error = bind({udp::v4(), wanted});
        if (error == asio::error::address_in_use) return error;
        return bind({udp::v6(), error ? wanted : port()}) ? error : asio::error_code();
    }

    std::uint16_t port() const { return sockets_.front().local_endpoint().port(); }

    /// Connecting a UDP socket sends nothing. It only asks the system which of its addresses leads outside.
    void offer_own_addresses() {
        for (const udp::socket& socket : sockets_) {
            udp::endpoint own = socket.local_endpoint();
            if (own.address().is_unspecified()) {
                asio::error_code error;
                udp::socket probe(context_);
                const std::string outside = own.address().is_v6() ? "2001:db8::1" : "192.0.2.1";
                if (probe.connect({asio::ip::make_address(outside), own.port()}, error)) continue;
                own.address(probe.local_endpoint().address());
            }
            hosts.push_back(name_of(own));
        }
        if (hosts.empty()) hosts.push_back(name_of({asio::ip::address_v4::loopback(), port()}));
    }

    void allow_broadcasts() { sockets_.front().set_option(asio::socket_base::broadcast(true)); }
    void ask_router() { mapping_ = std::make_unique<PortMapping>(port()); }

    Time now() const override {
        return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
    }

    void send(const Address& to, std::string_view bytes) override {
        const Place place = split_place(to).value_or(Place{});
        asio::error_code error;
        const udp::endpoint target(asio::ip::make_address(place.address, error), place.port);
        if (error) return;
        for (udp::socket& socket : sockets_) {
            if (socket.local_endpoint(error).protocol() == target.protocol())
                socket.send_to(asio::buffer(bytes), target, 0, error);
        }
    }

    // The sockets take turns, so that a flood on one does not starve the other.
    std::optional<Datagram> receive() override {
        for (std::size_t tried = 0; tried < sockets_.size(); ++tried) {
            udp::endpoint from;
            asio::error_code error;
            const std::size_t size =
                sockets_[++turn_ % sockets_.size()].receive_from(asio::buffer(buffer_), from, 0, error);
            if (!error) return Datagram{name_of(from), {buffer_.data(), size}};
            // Windows reports a datagram that was too long, or one of ours that bounced. More may lie behind it.
            if (error != asio::error::would_block) return Datagram{};
        }
        return std::nullopt;
    }

    void wait(Time longest) override {
        for (udp::socket& socket : sockets_) socket.async_wait(udp::socket::wait_read, [](const asio::error_code&) {});
        context_.restart();
        context_.run_one_for(longest);
        for (udp::socket& socket : sockets_) socket.cancel();
        context_.restart();
        context_.run();
    }

    std::vector<Address> host_addresses() const override {
        std::vector<Address> all = hosts;
        if (reach() == Reach::port_opened) all.insert(all.begin(), mapping_->outside());
        return all;
    }

    Reach reach() const override { return mapping_ ? mapping_->reach() : Reach::direct; }

    std::vector<Address> hosts;

private:
    asio::io_context context_;
    std::vector<udp::socket> sockets_;
    std::size_t turn_ = 0;
    std::array<char, largest_datagram + 1> buffer_{};
    std::unique_ptr<PortMapping> mapping_;
};

void insist(const asio::error_code& error, std::string_view what) {
    if (error) throw Error(fmt::format("cannot {}: {}", what, error.message()));
}

class UdpNetwork final : public Network {
public:
    std::unique_ptr<Link> host(const std::string& /*code*/, bool ask_router) override {
        auto link = std::make_unique<UdpLink>();
        if (std::ranges::all_of(usual_ports, [&](std::uint16_t port) { return bool(link->bind_everywhere(port)); }))
            insist(link->bind_everywhere(0), "listen");
        link->offer_own_addresses();
        if (ask_router) link->ask_router();
        return link;
    }

    std::unique_ptr<Link> join(const Invitation& invitation) override { return link_to_host(invitation.addresses); }

    std::unique_ptr<Link> search() override {
        auto link = std::make_unique<UdpLink>();
        insist(link->bind({udp::v4(), 0}), "search the local network");
        link->allow_broadcasts();
        for (const std::uint16_t port : usual_ports)
            link->hosts.push_back(name_of({asio::ip::address_v4::broadcast(), port}));
        return link;
    }
};

}  // namespace

bool is_place(std::string_view place, bool needs_address) {
    const std::optional<Place> split = split_place(place);
    return split && (!needs_address || (!split->address.empty() && split->port != 0));
}

std::unique_ptr<Link> listen_at(std::string_view place) {
    auto link = std::make_unique<UdpLink>();
    const Place wanted = split_place(place).value_or(Place{});
    insist(wanted.address.empty() ? link->bind_everywhere(wanted.port) : link->bind(link->look_up(place).front()),
           fmt::format("listen at {}", place));
    link->offer_own_addresses();
    return link;
}

std::unique_ptr<Link> link_to_host(const std::vector<Address>& addresses) {
    auto link = std::make_unique<UdpLink>();
    for (const Address& address : addresses) {
        for (const udp::endpoint& found : link->look_up(address)) link->hosts.push_back(name_of(found));
    }
    insist(link->bind_everywhere(0), "open a socket");
    return link;
}

std::unique_ptr<Network> udp_network() {
    return std::make_unique<UdpNetwork>();
}

}  // namespace turncoat::net
