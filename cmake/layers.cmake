# Each folder of src/ is a library, and each folder of tests/ a test program.

# turncoat_layer(NAME [USES layer...] [LIBRARIES library...])
# Builds src/NAME as turncoat_NAME. LIBRARIES stay private to it.
function(turncoat_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM arg_USES PREPEND turncoat_)

  add_library(turncoat_${name} STATIC ${sources})
  target_include_directories(turncoat_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(turncoat_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_LIBRARIES})
  turncoat_enable_warnings(turncoat_${name})
  turncoat_fail_on_warnings(turncoat_${name})
endfunction()

# turncoat_tests(NAME [LIBRARIES library...])
# Builds tests/NAME as test_NAME, linked to the layer of that name.
function(turncoat_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE turncoat_${name} test_support ${arg_LIBRARIES})
  turncoat_enable_warnings(test_${name})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endfunction()
