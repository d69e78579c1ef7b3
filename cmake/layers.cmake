# Each folder of src/ is a library, and each folder of tests/ a test program.

# Makes turncoat_NAME fail to build while a file in it includes a later layer, or SDL outside platform.
function(turncoat_enforce_layering name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_layer.cmake)
  add_custom_command(OUTPUT layering.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLAYER=${name} "-DLAYERS=${TURNCOAT_LAYERS}" -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch layering.checked
    DEPENDS ${files} ${script}
    COMMENT "Checking what src/${name} includes"
    VERBATIM)
  # A target of its own, so that this layer's sources need not wait for the layers below to be linked.
  add_custom_target(layering_${name} DEPENDS layering.checked)
  add_dependencies(turncoat_${name} layering_${name})
endfunction()

# See precompile.cmake. Not for a target that links SDL, whose flags change what the standard headers declare.
function(turncoat_precompile target)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(TARGET turncoat_precompiled AND NOT libraries MATCHES "SDL")
    target_precompile_headers(${target} REUSE_FROM turncoat_precompiled)
  endif()
endfunction()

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
  turncoat_precompile(turncoat_${name})
  turncoat_enforce_layering(${name})
endfunction()

# Runs test_NAME. The suite "slow" flies whole stages, which only an optimised build does in good time.
function(turncoat_add_test name)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    set(filter --test-suite-exclude=slow)
  endif()
  add_test(NAME ${name} COMMAND test_${name} ${filter})
endfunction()

# turncoat_tests(NAME [LIBRARIES library...])
# Builds tests/NAME as test_NAME, linked to the layer of that name.
function(turncoat_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE turncoat_${name} test_support ${arg_LIBRARIES})
  turncoat_enable_warnings(test_${name})
  turncoat_precompile(test_${name})
  # The tests' own code gains nothing from more, and builds a quarter sooner.
  # A newer GCC may then pass over the precompiled header, which costs only time.
  if(NOT MSVC)
    target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    set_target_properties(test_${name} PROPERTIES PCH_WARN_INVALID OFF)
  endif()
  add_dependencies(test_${name} turncoat_assets)

  turncoat_add_test(${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endfunction()
