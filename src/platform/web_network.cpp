#include "platform/web_network.hpp"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>
#include <emscripten/val.h>

#include "net/invitation.hpp"

namespace turncoat {
namespace {

using emscripten::val;

class DataChannelLink final : public net::Link {
public:
    DataChannelLink(const std::string& code, bool hosting)
        : channel_(val::module_property("page").call<val>("openLink", net::room_of(code), hosting)) {
        if (!hosting) hosts_.push_back(net::room_of(code));
    }
    ~DataChannelLink() override { channel_.call<void>("close"); }

    net::Time now() const override { return net::Time(static_cast<net::Time::rep>(emscripten_get_now())); }

    void send(const net::Address& to, std::string_view bytes) override {
        const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
        channel_.call<void>("send", to, val(emscripten::typed_memory_view(bytes.size(), start)));
    }

    std::optional<net::Datagram> receive() override {
        const val next = channel_.call<val>("receive");
        if (next.isUndefined()) return std::nullopt;
        return net::Datagram{next["from"].as<std::string>(), next["bytes"].as<std::string>()};
    }

    std::vector<net::Address> host_addresses() const override { return hosts_; }

    net::Reach reach() const override {
        return channel_["noServer"].as<bool>() ? net::Reach::no_server : net::Reach::direct;
    }

private:
    val channel_;
    std::vector<net::Address> hosts_;
};

class WebNetwork final : public net::Network {
public:
    std::unique_ptr<net::Link> host(const std::string& code, bool /*ask_router*/) override {
        return std::make_unique<DataChannelLink>(code, true);
    }

    std::unique_ptr<net::Link> join(const net::Invitation& invitation) override {
        return std::make_unique<DataChannelLink>(invitation.code, false);
    }

    std::unique_ptr<net::Link> search() override { return nullptr; }
};

}  // namespace

std::unique_ptr<net::Network> web_network() {
    return std::make_unique<WebNetwork>();
}

}  // namespace turncoat

#endif
