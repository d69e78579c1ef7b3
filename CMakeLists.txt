cmake_minimum_required(VERSION 3.22)
project(Turncoat VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "A shoot-'em-up in which every enemy can be turned to your side")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TURNCOAT_TESTS "Build the tests" ON)
option(TURNCOAT_REPLAYS_ONLY "Build only the test of the kept replays, which needs no SDL and no assets" OFF)
set(TURNCOAT_LIBRARIES "" CACHE PATH "Where cmake/libraries has built static libraries, to use in place of the system's")

include(cmake/ccache.cmake)
include(cmake/warnings.cmake)
include(cmake/code_generation.cmake)
if(TURNCOAT_LIBRARIES)
  include(cmake/static_dependencies.cmake)
else()
  include(cmake/dependencies.cmake)
endif()
include(cmake/precompile.cmake)
include(cmake/unity.cmake)
include(cmake/layers.cmake)

# Each layer may use only those before it.
set(TURNCOAT_LAYERS core svg object pattern game content replay pilot net profile session platform ui view scenes app)

if(TURNCOAT_REPLAYS_ONLY)
  list(FIND TURNCOAT_LAYERS pilot first_unneeded)
  list(SUBLIST TURNCOAT_LAYERS 0 ${first_unneeded} TURNCOAT_LAYERS)
else()
  include(cmake/assets.cmake)
endif()

foreach(layer IN LISTS TURNCOAT_LAYERS)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
    add_subdirectory(src/${layer})
  endif()
endforeach()

if(TARGET turncoat)
  include(cmake/install.cmake)
endif()

if(TURNCOAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
