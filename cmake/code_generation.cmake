# Flags that change the generated code: those that determinism needs, and the sanitizers.

option(TURNCOAT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TURNCOAT_FUZZ "Build tests/fuzz with libFuzzer, which needs Clang" OFF)

if(MSVC)
  add_compile_options(/fp:strict /utf-8)
else()
  # A fused multiply-add rounds once where a multiply and an add round twice, so hashes would differ between CPUs.
  # The other two change no result. They let loops with a square root or a choice in them be vectorised.
  add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
endif()

if(EMSCRIPTEN)
  # Unlike relaxed SIMD, these vectors round as scalars do.
  add_compile_options(-msimd128 -flto)
  add_link_options(-msimd128 -flto)
endif()

if(TURNCOAT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

if(TURNCOAT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
