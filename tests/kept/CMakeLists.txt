# A replay carries its gameplay, so this test needs neither the assets nor the pilots.
add_executable(test_kept kept_test.cpp)
target_link_libraries(test_kept PRIVATE turncoat_replay test_support)
turncoat_enable_warnings(test_kept)
add_test(NAME kept COMMAND test_kept)
