#include "platform/render/software/scanline_avx2.hpp"

#ifdef TURNCOAT_AVX2

#include <immintrin.h>

#include <array>
#include <cstdlib>

// NOLINTBEGIN(portability-simd-intrinsics): the portable versions are in scanline.cpp.
namespace turncoat::rows::avx2 {
namespace {

[[gnu::target("avx2")]] __m256i counting() {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

/// Alternate channels of eight pixels, in sixteen bits each.
struct Channels {
    __m256i red_blue;
    __m256i alpha_green;
};

[[gnu::target("avx2")]] Channels spread(__m256i pixels) {
    return {_mm256_and_si256(pixels, _mm256_set1_epi16(0xff)), _mm256_srli_epi16(pixels, 8)};
}

[[gnu::target("avx2")]] __m256i gathered(const Channels& channels) {
    return _mm256_or_si256(channels.red_blue, _mm256_slli_epi16(channels.alpha_green, 8));
}

[[gnu::target("avx2")]] __m256i in_both_halves(__m256i shares) {
    return _mm256_or_si256(shares, _mm256_slli_epi32(shares, 16));
}

/// The weights are out of 256.
[[gnu::target("avx2")]] Channels scaled(const Channels& channels, const Channels& weights) {
    return {_mm256_srli_epi16(_mm256_mullo_epi16(channels.red_blue, weights.red_blue), 8),
            _mm256_srli_epi16(_mm256_mullo_epi16(channels.alpha_green, weights.alpha_green), 8)};
}

// from * (256 - share) + to * share, with one multiplication. The sum wraps round to the right value.
[[gnu::target("avx2")]] __m256i mixed(__m256i from, __m256i to, __m256i share) {
    const __m256i change = _mm256_mullo_epi16(_mm256_sub_epi16(to, from), share);
    return _mm256_srli_epi16(_mm256_add_epi16(_mm256_slli_epi16(from, 8), change), 8);
}

[[gnu::target("avx2")]] Channels mixed(const Channels& from, const Channels& to, __m256i share) {
    return {mixed(from.red_blue, to.red_blue, share), mixed(from.alpha_green, to.alpha_green, share)};
}

/// Four texels, each with its neighbour on the right: two in the lower half, and two in the upper.
[[gnu::target("avx2")]] __m256 pairs_at(const Pixel* texels, const int* places) {
    const auto pair = [&](int lane) { return reinterpret_cast<const __m128i*>(texels + places[lane]); };
    return _mm256_castsi256_ps(
        _mm256_set_m128i(_mm_unpacklo_epi64(_mm_loadl_epi64(pair(4)), _mm_loadl_epi64(pair(5))),
                         _mm_unpacklo_epi64(_mm_loadl_epi64(pair(0)), _mm_loadl_epi64(pair(1)))));
}

[[gnu::target("avx2")]] Channels along_row(__m256 front, __m256 back, __m256i share) {
    return mixed(spread(_mm256_castps_si256(_mm256_shuffle_ps(front, back, 0x88))),
                 spread(_mm256_castps_si256(_mm256_shuffle_ps(front, back, 0xdd))), share);
}

class Walk {
public:
    [[gnu::target("avx2")]] explicit Walk(const TexelStep& walk)
        : at_(_mm256_add_epi32(_mm256_set1_epi32(static_cast<int>(walk.at)),
                               _mm256_mullo_epi32(counting(), _mm256_set1_epi32(static_cast<int>(walk.step))))),
          stride_(_mm256_set1_epi32(static_cast<int>(8 * walk.step))),
          limit_(_mm256_set1_epi32(static_cast<int>(walk.limit))) {}

    static bool suits(const TexelStep& walk, int count) {
        return std::abs(walk.at) + std::abs(walk.step) * (count + 8) < std::int64_t{1} << 31U;
    }

    /// Eight steps, in 256ths.
    [[gnu::target("avx2")]] __m256i take() {
        const __m256i here = _mm256_min_epi32(_mm256_max_epi32(at_, _mm256_setzero_si256()), limit_);
        at_ = _mm256_add_epi32(at_, stride_);
        return _mm256_srli_epi32(here, 8);
    }

private:
    __m256i at_;
    __m256i stride_;
    __m256i limit_;
};

template <Blend Mode, bool Tinted>
[[gnu::target("avx2")]] __m256i laid_on(__m256i under, __m256i over, const Channels& tint) {
    if constexpr (Tinted) over = gathered(scaled(spread(over), tint));
    if constexpr (Mode == Blend::alpha) {
        const __m256i rest = _mm256_sub_epi16(_mm256_set1_epi16(256), in_both_halves(_mm256_srli_epi32(over, 24)));
        under = gathered(scaled(spread(under), {rest, rest}));
    }
    return _mm256_adds_epu8(over, under);
}

template <Blend Mode, bool Tinted>
[[gnu::target("avx2"), gnu::flatten]] void blend_row(Pixel* target, int count, const Pixel* from, Pixel tint) {
    const auto [red_blue, alpha_green] = spread(_mm256_set1_epi32(static_cast<int>(tint)));
    const __m256i one = _mm256_set1_epi16(1);
    const Channels weights{_mm256_add_epi16(red_blue, one), _mm256_add_epi16(alpha_green, one)};
    for (; count >= 8; count -= 8, target += 8, from += 8) {
        auto* on = reinterpret_cast<__m256i*>(target);
        const __m256i over = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
        _mm256_storeu_si256(on, laid_on<Mode, Tinted>(_mm256_loadu_si256(on), over, weights));
    }
    if (count == 0) return;
    auto* on = reinterpret_cast<int*>(target);
    const __m256i inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(count), counting());
    const __m256i over = _mm256_maskload_epi32(reinterpret_cast<const int*>(from), inside);
    _mm256_maskstore_epi32(on, inside, laid_on<Mode, Tinted>(_mm256_maskload_epi32(on, inside), over, weights));
}

[[gnu::target("avx2"), gnu::flatten]] void sample_row(Pixel* out, int count, const Pixel* texels, int pitch,
                                                      const TexelStep& x, const TexelStep& y) {
    const __m256i fraction = _mm256_set1_epi32(255);
    Walk across(x);
    Walk down(y);
    for (int i = 0; i < count; i += 8) {
        const __m256i u = across.take();
        const __m256i v = down.take();
        std::array<int, 8> places{};
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(places.data()),
                            _mm256_add_epi32(_mm256_mullo_epi32(_mm256_srli_epi32(v, 8), _mm256_set1_epi32(pitch)),
                                             _mm256_srli_epi32(u, 8)));
        const __m256i share = in_both_halves(_mm256_and_si256(u, fraction));
        const Pixel* below = texels + pitch;
        const Channels upper = along_row(pairs_at(texels, places.data()), pairs_at(texels, &places[2]), share);
        const Channels lower = along_row(pairs_at(below, places.data()), pairs_at(below, &places[2]), share);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + i),
                            gathered(mixed(upper, lower, in_both_halves(_mm256_and_si256(v, fraction)))));
    }
}

}  // namespace

bool sample(Pixel* out, int count, const Pixel* texels, int pitch, const TexelStep& x, const TexelStep& y) {
    if (!Walk::suits(x, count) || !Walk::suits(y, count)) return false;
    sample_row(out, count, texels, pitch, x, y);
    return true;
}

void blend(Pixel* target, int count, const Pixel* from, Pixel tint, Blend mode) {
    const bool tinted = tint != 0xffffffffU;
    if (mode == Blend::add) {
        (tinted ? blend_row<Blend::add, true> : blend_row<Blend::add, false>)(target, count, from, tint);
    } else {
        (tinted ? blend_row<Blend::alpha, true> : blend_row<Blend::alpha, false>)(target, count, from, tint);
    }
}

}  // namespace turncoat::rows::avx2
// NOLINTEND(portability-simd-intrinsics)

#endif
