// Asks the router, by UPnP, to pass a UDP port on to this machine for as long as this lives.
#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <thread>

#include "net/link.hpp"

namespace turncoat::net {

class PortMapping {
public:
    /// A router takes seconds to answer, so it is asked on a thread.
    explicit PortMapping(std::uint16_t port);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    ~PortMapping();

    Reach reach() const { return reach_; }

    /// Only once the port is opened.
    const Address& outside() const { return outside_; }

private:
    void hold_open(std::uint16_t port, const std::future<void>& closing);

    Address outside_;
    std::atomic<Reach> reach_ = Reach::asking_router;
    std::promise<void> close_;
    std::thread thread_;
};

}  // namespace turncoat::net
