turncoat_tests(app LIBRARIES PkgConfig::SDL)
target_compile_definitions(test_app PRIVATE SDL_MAIN_HANDLED)
