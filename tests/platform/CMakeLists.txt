pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET libebur128)
turncoat_tests(platform LIBRARIES PkgConfig::SDL PkgConfig::EBUR128)
# The tests have a main of their own, which SDL must not rename.
target_compile_definitions(test_platform PRIVATE SDL_MAIN_HANDLED)
