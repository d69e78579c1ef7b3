// Counts what this thread takes from the heap through `new`. A test program that uses it links allocations.cpp.
#pragma once

#include <cstdint>

namespace turncoat {

std::int64_t allocations_so_far();

std::int64_t allocations_in(auto act) {
    const std::int64_t before = allocations_so_far();
    act();
    return allocations_so_far() - before;
}

}  // namespace turncoat
