// The two busiest loops of scanline.hpp, eight pixels at a time and with the same bits. Ask `has_avx2` first.
#pragma once

#include "core/cpu_features.hpp"
#include "platform/render/software/scanline.hpp"

#ifdef TURNCOAT_AVX2

namespace turncoat::rows::avx2 {

/// False, with nothing done, if a walk goes too far for 32 bits.
bool sample(Pixel* out, int count, const Pixel* texels, int pitch, const TexelStep& x, const TexelStep& y);

/// For Blend::alpha and Blend::add.
void blend(Pixel* target, int count, const Pixel* from, Pixel tint, Blend mode);

}  // namespace turncoat::rows::avx2

#endif
