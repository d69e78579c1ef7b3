#include "net/udp/port_mapping.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

#include "net/local_games.hpp"

namespace turncoat::net {
namespace {

// It is renewed at half time, and lapses by itself if the game is killed.
constexpr std::chrono::seconds lease{3600};

class Gateway {
public:
    Gateway() {
        constexpr int milliseconds_to_wait = 2000;
        UPNPDev* devices = upnpDiscover(milliseconds_to_wait, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, 2, nullptr);
#if MINIUPNPC_API_VERSION >= 18
        found_ = UPNP_GetValidIGD(devices, &urls_, &data_, own_.data(), static_cast<int>(own_.size()), nullptr, 0) == 1;
#else
        found_ = UPNP_GetValidIGD(devices, &urls_, &data_, own_.data(), static_cast<int>(own_.size())) == 1;
#endif
        freeUPNPDevlist(devices);
    }
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;
    ~Gateway() { FreeUPNPUrls(&urls_); }

    /// Empty if there is no router, or it is behind another.
    std::string outside() const {
        std::array<char, 64> address{};
        if (found_) UPNP_GetExternalIPAddress(urls_.controlURL, service(), address.data());
        const std::string_view told = address.data();
        const bool usable =
            told.find_first_not_of("0123456789.") == std::string_view::npos && !is_local(address.data());
        return usable ? address.data() : "";
    }

    bool open(const std::string& port) const {
        return UPNP_AddPortMapping(urls_.controlURL, service(), port.c_str(), port.c_str(), own_.data(), "Turncoat",
                                   "UDP", nullptr, std::to_string(lease.count()).c_str()) == UPNPCOMMAND_SUCCESS;
    }

    void close(const std::string& port) const {
        UPNP_DeletePortMapping(urls_.controlURL, service(), port.c_str(), "UDP", nullptr);
    }

private:
    const char* service() const { return data_.first.servicetype; }

    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_{};
    bool found_ = false;
};

}  // namespace

PortMapping::PortMapping(std::uint16_t port)
    : thread_([this, port, closing = close_.get_future()] { hold_open(port, closing); }) {}

PortMapping::~PortMapping() {
    close_.set_value();
    thread_.join();
}

void PortMapping::hold_open(std::uint16_t port, const std::future<void>& closing) {
    const Gateway gateway;
    const std::string number = std::to_string(port);
    const std::string address = gateway.outside();
    if (address.empty() || !gateway.open(number)) {
        reach_ = Reach::port_refused;
        return;
    }
    outside_ = address + ':' + number;
    reach_ = Reach::port_opened;
    while (closing.wait_for(lease / 2) == std::future_status::timeout) gateway.open(number);
    gateway.close(number);
}

}  // namespace turncoat::net
