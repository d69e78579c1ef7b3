// What in an SVG cannot be drawn as an editor draws it.
#pragma once

#include <pugixml.hpp>
#include <set>
#include <string>
#include <utility>

namespace turncoat::svg {

/// Each is an element, and its problem with the remedy.
using Findings = std::set<std::pair<pugi::xml_node, std::string>>;

}  // namespace turncoat::svg
