// Vector instructions that only some processors have, for code that chooses as it runs.
#pragma once

// On Windows, GCC does not align the stack for these instructions.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define TURNCOAT_AVX2

namespace turncoat {

inline bool has_avx2() {
    return __builtin_cpu_supports("avx2");
}

}  // namespace turncoat

#endif
