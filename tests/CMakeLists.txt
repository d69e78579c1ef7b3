find_package(doctest REQUIRED CONFIG)

add_library(test_support OBJECT support/main.cpp support/scratch.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest fmt::fmt turncoat_core)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  TURNCOAT_TEST_ASSETS="${PROJECT_BINARY_DIR}/assets"
  TURNCOAT_TEST_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}")
turncoat_enable_warnings(test_support)

add_subdirectory(kept)
if(TURNCOAT_REPLAYS_ONLY)
  return()
endif()

add_subdirectory(balance)
add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(tooling)
set(TURNCOAT_SKIP_TESTS "" CACHE STRING "Layers whose tests are neither built nor run")
foreach(layer IN LISTS TURNCOAT_LAYERS)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt AND NOT layer IN_LIST TURNCOAT_SKIP_TESTS)
    add_subdirectory(${layer})
  endif()
endforeach()
