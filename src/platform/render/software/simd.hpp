// Arithmetic on four pixels at once. Every x86-64 processor has SSE2, and elsewhere plain loops give the same bits.
#pragma once

#include <array>
#include <cstring>

#include "platform/image/bitmap.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define TURNCOAT_SSE2
#endif

namespace turncoat::lanes {

/// A pixel and its neighbour on the right, four times over.
using Pairs = std::array<const Pixel*, 4>;

#ifdef TURNCOAT_SSE2

struct Pixel4 {
    __m128i bits;
};

inline Pixel4 load(const Pixel* from) {
    return {_mm_loadu_si128(reinterpret_cast<const __m128i*>(from))};
}

inline void store(Pixel* to, Pixel4 pixels) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to), pixels.bits);
}

inline Pixel4 four(Pixel a, Pixel b, Pixel c, Pixel d) {
    return {_mm_setr_epi32(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c), static_cast<int>(d))};
}

inline Pixel4 alphas(Pixel4 pixels) {
    return {_mm_srli_epi32(pixels.bits, 24)};
}

inline bool same(Pixel4 a, Pixel4 b) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(a.bits, b.bits)) == 0xffff;
}

inline Pixel4 masked(Pixel4 pixels, Pixel4 mask) {
    return {_mm_and_si128(pixels.bits, mask.bits)};
}

/// Stops at 255.
inline Pixel4 sum(Pixel4 a, Pixel4 b) {
    return {_mm_adds_epu8(a.bits, b.bits)};
}

// There is no multiplication of bytes, so alternate channels are spread over sixteen bits each.
inline __m128i red_blue(Pixel4 pixels) {
    return _mm_and_si128(pixels.bits, _mm_set1_epi16(0xff));
}

inline __m128i alpha_green(Pixel4 pixels) {
    return _mm_srli_epi16(pixels.bits, 8);
}

inline Pixel4 high_bytes(__m128i of_red_blue, __m128i of_alpha_green) {
    return {_mm_or_si128(_mm_srli_epi16(of_red_blue, 8), _mm_andnot_si128(_mm_set1_epi16(0xff), of_alpha_green))};
}

inline Pixel4 product(Pixel4 a, Pixel4 b) {
    const auto times = [](__m128i x, __m128i y) { return _mm_mullo_epi16(x, _mm_adds_epu16(y, _mm_set1_epi16(1))); };
    return high_bytes(times(red_blue(a), red_blue(b)), times(alpha_green(a), alpha_green(b)));
}

/// Each pixel has a share of its own, out of 256.
inline Pixel4 mix(Pixel4 from, Pixel4 to, Pixel4 shares) {
    const __m128i share = _mm_or_si128(shares.bits, _mm_slli_epi32(shares.bits, 16));
    const __m128i rest = _mm_subs_epu16(_mm_set1_epi16(256), share);
    const auto weigh = [&](__m128i x, __m128i y) {
        return _mm_adds_epu16(_mm_mullo_epi16(x, rest), _mm_mullo_epi16(y, share));
    };
    return high_bytes(weigh(red_blue(from), red_blue(to)), weigh(alpha_green(from), alpha_green(to)));
}

/// The first pixel of each pair, and the second of each.
inline std::array<Pixel4, 2> unzip(const Pairs& pairs) {
    const auto two = [](const Pixel* first, const Pixel* second) {
        return _mm_castsi128_ps(_mm_unpacklo_epi64(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(first)),
                                                   _mm_loadl_epi64(reinterpret_cast<const __m128i*>(second))));
    };
    const __m128 front = two(pairs[0], pairs[1]);
    const __m128 back = two(pairs[2], pairs[3]);
    return {Pixel4{_mm_castps_si128(_mm_shuffle_ps(front, back, 0x88))},
            Pixel4{_mm_castps_si128(_mm_shuffle_ps(front, back, 0xdd))}};
}

/// Bits 8 to 15 of each sum.
inline Pixel4 second_bytes(Pixel4 a, Pixel4 b) {
    // NOLINTNEXTLINE(portability-simd-intrinsics): the plain version is below.
    return {_mm_and_si128(_mm_srli_epi32(_mm_add_epi32(a.bits, b.bits), 8), _mm_set1_epi32(0xff))};
}

#else

using Pixel4 = std::array<Pixel, 4>;

inline Pixel4 load(const Pixel* from) {
    return {from[0], from[1], from[2], from[3]};
}

inline void store(Pixel* to, Pixel4 pixels) {
    std::memcpy(to, pixels.data(), sizeof pixels);
}

inline Pixel4 four(Pixel a, Pixel b, Pixel c, Pixel d) {
    return {a, b, c, d};
}

inline Pixel4 alphas(Pixel4 pixels) {
    for (Pixel& pixel : pixels) pixel = alpha_of(pixel);
    return pixels;
}

inline bool same(Pixel4 a, Pixel4 b) {
    return a == b;
}

inline Pixel4 masked(Pixel4 pixels, Pixel4 mask) {
    for (std::size_t i = 0; i < 4; ++i) pixels[i] &= mask[i];
    return pixels;
}

Pixel4 by_channel(Pixel4 a, Pixel4 b, auto combine) {
    std::array<std::uint8_t, sizeof(Pixel4)> left{};
    std::array<std::uint8_t, sizeof(Pixel4)> right{};
    std::memcpy(left.data(), a.data(), sizeof a);
    std::memcpy(right.data(), b.data(), sizeof b);
    for (std::size_t i = 0; i < left.size(); ++i) left[i] = static_cast<std::uint8_t>(combine(left[i], right[i]));
    std::memcpy(a.data(), left.data(), sizeof a);
    return a;
}

inline Pixel4 sum(Pixel4 a, Pixel4 b) {
    return by_channel(a, b, [](unsigned x, unsigned y) { return std::min(x + y, 255U); });
}

inline Pixel4 product(Pixel4 a, Pixel4 b) {
    return by_channel(a, b, [](unsigned x, unsigned y) { return x * (y + 1) >> 8U; });
}

inline Pixel4 mix(Pixel4 from, Pixel4 to, Pixel4 shares) {
    for (std::size_t i = 0; i < 4; ++i) from[i] = mix_pixels(from[i], to[i], shares[i]);
    return from;
}

inline std::array<Pixel4, 2> unzip(const Pairs& pairs) {
    return {Pixel4{pairs[0][0], pairs[1][0], pairs[2][0], pairs[3][0]},
            Pixel4{pairs[0][1], pairs[1][1], pairs[2][1], pairs[3][1]}};
}

inline Pixel4 second_bytes(Pixel4 a, Pixel4 b) {
    for (std::size_t i = 0; i < 4; ++i) a[i] = (a[i] + b[i]) >> 8U & 255U;
    return a;
}

#endif

inline Pixel4 all(Pixel value) {
    return four(value, value, value, value);
}

}  // namespace turncoat::lanes
