// A stable sort for short lists. Clang warns of std::stable_sort in libstdc++ 12, which calls what C++17 deprecated.
#pragma once

#include <algorithm>
#include <functional>

namespace turncoat {

void insertion_sort(auto& items, const auto& key) {
    for (auto next = items.begin(); next != items.end(); ++next) {
        const auto place = std::ranges::upper_bound(items.begin(), next, std::invoke(key, *next), {}, key);
        std::rotate(place, next, next + 1);
    }
}

}  // namespace turncoat
