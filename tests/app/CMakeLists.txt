turncoat_tests(app LIBRARIES PkgConfig::SDL)
target_compile_definitions(test_app PRIVATE SDL_MAIN_HANDLED)
# A window speaks the system's language, and the tests read English.
set_property(TEST app APPEND PROPERTY ENVIRONMENT SDL_PREFERRED_LOCALES=en)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME started COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/started_test.sh $<TARGET_FILE:turncoat>)
endif()
