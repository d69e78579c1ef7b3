// Instructions that only some processors and compilers have.
#pragma once

#include <cstdint>

namespace turncoat {

/// A hint that the memory so many bytes on will soon be written. It need not exist.
inline void prefetch_beyond([[maybe_unused]] const void* place, [[maybe_unused]] std::uintptr_t bytes) {
#ifdef __GNUC__
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array.
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(place) + bytes), 1);
#endif
}

// On Windows, GCC does not align the stack for these instructions.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define TURNCOAT_AVX2

inline bool has_avx2() {
    return __builtin_cpu_supports("avx2");
}

#endif

}  // namespace turncoat
