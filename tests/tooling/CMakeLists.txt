# Tests of ./dev and of the build itself. They compile none of the game, so the sanitizers have nothing to add.
if(NOT CMAKE_HOST_UNIX OR TURNCOAT_SANITIZE)
  return()
endif()

add_test(NAME tooling_dev COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/dev_test.sh)
add_test(NAME tooling_build COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/build_test.sh)
add_test(NAME tooling_libraries COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/libraries_test.sh)
set_tests_properties(tooling_build tooling_libraries PROPERTIES
  ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR};CXX=${CMAKE_CXX_COMPILER}")

# Only lint needs Python, and testing does not install it.
find_program(TURNCOAT_PYTHON python3)
if(TURNCOAT_PYTHON)
  add_test(NAME tooling_tidy COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tidy_test.sh)
endif()

find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME thumb_screens COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/assets/source/screens/render.py --check)
endif()
