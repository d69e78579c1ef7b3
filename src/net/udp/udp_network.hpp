// Links over UDP, on IPv4 and IPv6 alike. These are not built for a browser.
#pragma once

#include <memory>

#include "net/link.hpp"

namespace turncoat::net {

/// Listens at "PORT" or "ADDRESS:PORT". Throws an Error if it cannot.
std::unique_ptr<Link> listen_at(std::string_view place);

/// Each is "ADDRESS:PORT", where the address may be a name. Throws an Error if one cannot be looked up.
std::unique_ptr<Link> link_to_host(const std::vector<Address>& addresses);

/// Whether it has a port, and an address unless that is optional.
bool is_place(std::string_view place, bool needs_address);

std::unique_ptr<Network> udp_network();

}  // namespace turncoat::net
