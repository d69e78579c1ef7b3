# A replay carries its gameplay, so this test needs neither the assets nor the pilots.
add_executable(test_kept kept_test.cpp)
target_link_libraries(test_kept PRIVATE turncoat_replay test_support)
turncoat_enable_warnings(test_kept)
add_test(NAME kept COMMAND test_kept)

if(NOT TURNCOAT_REPLAYS_ONLY)
  add_executable(record_kept record.cpp)
  target_include_directories(record_kept PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(record_kept PRIVATE turncoat_replay turncoat_pilot fmt::fmt)
  turncoat_enable_warnings(record_kept)
  add_dependencies(record_kept turncoat_assets)
endif()
