#include "platform/render/software/scanline.hpp"

#include "platform/render/software/scanline_avx2.hpp"
#include "platform/render/software/simd.hpp"

namespace turncoat::rows {
namespace {

using lanes::all;
using lanes::Pixel4;

constexpr Pixel white = 0xffffffffU;

/// Four steps of a walk, in 256ths.
struct TexelSteps {
    Pixel a;
    Pixel b;
    Pixel c;
    Pixel d;

    explicit TexelSteps(TexelStep& walk) : a(walk.take()), b(walk.take()), c(walk.take()), d(walk.take()) {}

    Pixel4 values() const { return lanes::four(a, b, c, d); }
    Pixel4 fractions() const { return lanes::four(a & 255U, b & 255U, c & 255U, d & 255U); }
};

/// The same for a walk that meets neither of its ends in those four, which is far cheaper.
struct UnclampedSteps {
    Pixel first;
    Pixel step;
    Pixel a = first >> 8U;
    Pixel b = (first + step) >> 8U;
    Pixel c = (first + 2 * step) >> 8U;
    Pixel d = (first + 3 * step) >> 8U;

    explicit UnclampedSteps(TexelStep& walk) : first(static_cast<Pixel>(walk.at)), step(static_cast<Pixel>(walk.step)) {
        walk.at += 4 * walk.step;
    }

    static bool suit(const TexelStep& walk) {
        const auto within = [&](std::int64_t at) {
            return static_cast<std::uint64_t>(at) <= static_cast<std::uint64_t>(walk.limit);
        };
        return within(walk.at) && within(walk.at + 3 * walk.step);
    }

    Pixel4 fractions() const { return lanes::second_bytes(all(first), lanes::four(0, step, 2 * step, 3 * step)); }
};

Pixel4 filtered(const Pixel* texels, std::ptrdiff_t pitch, const auto& u, const auto& v) {
    const auto texel = [=](Pixel across, Pixel down) { return texels + pitch * (down >> 8U) + (across >> 8U); };
    const lanes::Pairs upper{texel(u.a, v.a), texel(u.b, v.b), texel(u.c, v.c), texel(u.d, v.d)};
    const auto [top_left, top_right] = lanes::unzip(upper);
    const auto [low_left, low_right] =
        lanes::unzip({upper[0] + pitch, upper[1] + pitch, upper[2] + pitch, upper[3] + pitch});
    // Much of any picture is clear, or of one colour.
    if (lanes::same(top_left, low_right) && lanes::same(top_right, low_left) && lanes::same(top_left, top_right))
        return top_left;
    const Pixel4 across = u.fractions();
    return lanes::mix(lanes::mix(top_left, top_right, across), lanes::mix(low_left, low_right, across), v.fractions());
}

template <Blend Mode>
Pixel4 blended(Pixel4 over, Pixel4 under) {
    if constexpr (Mode == Blend::add) return lanes::sum(over, under);
    const Pixel4 left_showing = lanes::mix(under, all(0), lanes::alphas(over));
    return lanes::sum(Mode == Blend::multiply ? lanes::product(over, under) : over, left_showing);
}

template <Blend Mode, bool Tinted>
void blend_as(Pixel* target, int count, const Pixel* from, Pixel tint) {
    const Pixel4 colour = all(tint);
    const auto lay = [colour](Pixel* on, Pixel4 over) {
        // Clear margins are much of any sprite.
        if (lanes::same(over, all(0))) return;
        lanes::store(on, blended<Mode>(Tinted ? lanes::product(over, colour) : over, lanes::load(on)));
    };
    for (; count >= 4; count -= 4, target += 4, from += 4) lay(target, lanes::load(from));
    // A clear pixel changes nothing in any mode.
    if (count > 0) lay(target, lanes::four(from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0, 0));
}

// It goes down each column of four and skips nothing, since in a small picture a branch costs more than it saves.
template <Blend Mode, bool Tinted>
void blend_block_as(Bitmap& target, const Area& area, const Pixel* from, int pitch, Pixel tint) {
    const Pixel4 colour = all(tint);
    const std::ptrdiff_t stride = target.width();
    const int height = area.height();
    for (int x = 0; x < area.width(); x += 4) {
        const auto inside = [&](int lane) { return x + lane < area.width() ? white : 0; };
        const Pixel4 mask = lanes::four(white, inside(1), inside(2), inside(3));
        Pixel* on = target.row(area.top) + area.left + x;
        for (std::ptrdiff_t y = 0; y < height; ++y) {
            const Pixel4 over = lanes::masked(lanes::load(from + x + y * pitch), mask);
            lanes::store(on + y * stride,
                         blended<Mode>(Tinted ? lanes::product(over, colour) : over, lanes::load(on + y * stride)));
        }
    }
}

/// Calls `act.operator()<Mode, Tinted>()`, so that no loop need ask about either.
void specialised(Blend mode, Pixel tint, auto act) {
    const auto in_mode = [&]<Blend Mode>() {
        tint == white ? act.template operator()<Mode, false>() : act.template operator()<Mode, true>();
    };
    switch (mode) {
        case Blend::alpha: in_mode.template operator()<Blend::alpha>(); break;
        case Blend::add: in_mode.template operator()<Blend::add>(); break;
        case Blend::multiply: in_mode.template operator()<Blend::multiply>(); break;
    }
}

}  // namespace

void stretch(Pixel* out, int count, const Pixel* texels, TexelStep x) {
    for (int i = 0; i < count; i += 4) {
        const TexelSteps at(x);
        const lanes::Pairs pairs{texels + (at.a >> 8U), texels + (at.b >> 8U), texels + (at.c >> 8U),
                                 texels + (at.d >> 8U)};
        const auto [left, right] = lanes::unzip(pairs);
        lanes::store(out + i, lanes::mix(left, right, at.fractions()));
    }
}

void sample(Pixel* out, int count, const Pixel* texels, int pitch, TexelStep x, TexelStep y) {
#ifdef TURNCOAT_AVX2
    if (has_avx2() && avx2::sample(out, count, texels, pitch, x, y)) return;
#endif
    for (int i = 0; i < count;) {
        for (; i < count && UnclampedSteps::suit(x) && UnclampedSteps::suit(y); i += 4)
            lanes::store(out + i, filtered(texels, pitch, UnclampedSteps(x), UnclampedSteps(y)));
        if (i < count) lanes::store(out + i, filtered(texels, pitch, TexelSteps(x), TexelSteps(y)));
        i += 4;
    }
}

void mix(Pixel* out, int count, const Pixel* from, const Pixel* to, Pixel share) {
    const Pixel4 shares = all(share);
    for (int i = 0; i < count; i += 4) {
        lanes::store(out + i, lanes::mix(lanes::load(from + i), lanes::load(to + i), shares));
    }
}

void shade(Pixel* out, int count, const Pixel* from, const std::array<Pixel, 4>& tint, TexelStep across,
           TexelStep down) {
    const std::array corners{all(tint[0]), all(tint[1]), all(tint[2]), all(tint[3])};
    for (int i = 0; i < count; i += 4) {
        const Pixel4 shares = TexelSteps(across).values();
        const Pixel4 top = lanes::mix(corners[0], corners[1], shares);
        const Pixel4 bottom = lanes::mix(corners[3], corners[2], shares);
        lanes::store(out + i,
                     lanes::product(lanes::load(from + i), lanes::mix(top, bottom, TexelSteps(down).values())));
    }
}

void blend(Pixel* target, int count, const Pixel* from, Pixel tint, Blend mode) {
#ifdef TURNCOAT_AVX2
    if (has_avx2() && mode != Blend::multiply) {
        avx2::blend(target, count, from, tint, mode);
        return;
    }
#endif
    specialised(mode, tint, [&]<Blend Mode, bool Tinted>() { blend_as<Mode, Tinted>(target, count, from, tint); });
}

void blend_block(Bitmap& target, const Area& area, const Pixel* from, int pitch, Pixel tint, Blend mode) {
    specialised(mode, tint,
                [&]<Blend Mode, bool Tinted>() { blend_block_as<Mode, Tinted>(target, area, from, pitch, tint); });
}

}  // namespace turncoat::rows
