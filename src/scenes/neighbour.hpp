// Steps through the values that a row of a menu offers.
#pragma once

#include <algorithm>
#include <vector>

#include "ui/menu.hpp"

namespace turncoat {

/// The one after `current` or before it, going round. One that is not among them counts as the first.
template <class T>
T neighbour_among(const std::vector<T>& all, const T& current, bool forward) {
    const auto index = static_cast<std::size_t>(std::ranges::find(all, current) - all.begin());
    return all.empty() ? current : all[cycle(index, all.size(), !forward, forward)];
}

}  // namespace turncoat
