// Links between browsers, over WebRTC. The page's side is cmake/packaging/web/data_channel.js.
#pragma once

#include <memory>

#include "net/link.hpp"

namespace turncoat {

/// Only in a browser.
std::unique_ptr<net::Network> web_network();

}  // namespace turncoat
