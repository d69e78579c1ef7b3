turncoat_tests(platform LIBRARIES PkgConfig::SDL)
# The tests have a main of their own, which SDL must not rename.
target_compile_definitions(test_platform PRIVATE SDL_MAIN_HANDLED)
