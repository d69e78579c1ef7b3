pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET libebur128)
turncoat_tests(platform LIBRARIES PkgConfig::SDL PkgConfig::EBUR128)
target_sources(test_platform PRIVATE ../support/fake_input.cpp)
# The tests have a main of their own, which SDL must not rename.
target_compile_definitions(test_platform PRIVATE SDL_MAIN_HANDLED)
