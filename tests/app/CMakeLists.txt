turncoat_tests(app LIBRARIES PkgConfig::SDL)
target_sources(test_app PRIVATE ../support/fake_input.cpp)
target_compile_definitions(test_app PRIVATE SDL_MAIN_HANDLED)
# The sanitizers bring their own `new`, and need it to tell a wrong `delete`.
if(TURNCOAT_SANITIZE)
  set_source_files_properties(steady_play_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_sources(test_app PRIVATE ../support/allocations.cpp)
  set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
set_tests_properties(app PROPERTIES COST 800 TIMEOUT 1200)
# A window speaks the system's language, and the tests read English.
set_property(TEST app APPEND PROPERTY ENVIRONMENT SDL_PREFERRED_LOCALES=en)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME started COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/started_test.sh $<TARGET_FILE:turncoat>)
  add_test(NAME online COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/online_test.sh $<TARGET_FILE:turncoat>)

  # It plays in real time and mostly waits, so it is started first, to run beside the others.
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME player COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/player_test.sh $<TARGET_FILE:turncoat>)
    set_tests_properties(player PROPERTIES SKIP_RETURN_CODE 77 COST 1000)
  endif()
endif()
