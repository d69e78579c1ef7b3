# Built only when asked for, by ./dev bench.
find_package(benchmark QUIET CONFIG)
find_package(X11 QUIET)
find_library(BULLETML_LIBRARY bulletml)
if(NOT (benchmark_FOUND AND X11_FOUND AND BULLETML_LIBRARY))
  return()
endif()

add_executable(library_trace EXCLUDE_FROM_ALL library_trace/main.cpp)
target_link_libraries(library_trace PRIVATE ${BULLETML_LIBRARY})
turncoat_enable_warnings(library_trace)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${sources} ../support/scratch.cpp)
target_include_directories(bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench PRIVATE turncoat_app benchmark::benchmark fmt::fmt PkgConfig::SDL X11::X11
                                    ${BULLETML_LIBRARY})
target_compile_definitions(bench PRIVATE
  SDL_MAIN_HANDLED
  TURNCOAT_TEST_ASSETS="${PROJECT_BINARY_DIR}/assets"
  TURNCOAT_BENCH_PATTERNS="${CMAKE_CURRENT_SOURCE_DIR}/patterns"
  TURNCOAT_BENCH_LIBRARY_TRACE="$<TARGET_FILE:library_trace>"
  TURNCOAT_BENCH_PROGRAM="$<TARGET_FILE:turncoat>")
# Xlib's macros must not reach other files.
set_source_files_properties(launched.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
turncoat_enable_warnings(bench)
add_dependencies(bench turncoat turncoat_assets library_trace)
