// Finds an item on the title by its name, so that no test has to know how the menus are arranged.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "profile/progress.hpp"
#include "scenes/scene_fixture.hpp"
#include "support/shipped.hpp"

namespace turncoat {

inline const LayoutNode* node_named(const LayoutNode& node, std::string_view name) {
    if (node.name == name) return &node;
    for (const LayoutNode& child : node.children) {
        if (const LayoutNode* found = node_named(child, name)) return found;
    }
    return nullptr;
}

/// From the title as it opens for a returning player: how often to press Down before each press of Confirm.
inline std::vector<int> title_route(std::string_view item, const Progress& progress = {}) {
    const LayoutNode& menus = *node_named(shipped_content().screen("title").root, "menus");
    for (const LayoutNode& page : menus.children) {
        const auto found = std::ranges::find(page.children, item, &LayoutNode::name);
        if (found == page.children.end()) continue;
        const auto downs = static_cast<int>(found - page.children.begin());
        if (page.name == "menu") return {progress.checkpoint ? downs : downs - 1};

        std::vector<int> route = title_route(page.name.substr(0, page.name.rfind("-menu")), progress);
        route.push_back(downs);
        return route;
    }
    FAIL("the title has no item called ", item);
    return {};
}

inline void choose_on_title(SceneFixture& fixture, std::string_view item) {
    for (const int downs : title_route(item, fixture.player.progress.of(""))) {
        fixture.press(&MenuInput::down, downs);
        fixture.press(&MenuInput::confirm);
    }
}

}  // namespace turncoat
