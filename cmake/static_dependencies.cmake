# Finds what cmake/libraries has built in TURNCOAT_LIBRARIES, under the names that dependencies.cmake gives the system's.

list(PREPEND CMAKE_PREFIX_PATH ${TURNCOAT_LIBRARIES})
list(PREPEND CMAKE_FIND_ROOT_PATH ${TURNCOAT_LIBRARIES})

# static_library(TARGET [archive...])
function(static_library target)
  list(TRANSFORM ARGN REPLACE ".+" "${TURNCOAT_LIBRARIES}/lib/lib\\0.a")
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${TURNCOAT_LIBRARIES}/include)
  target_link_libraries(${target} INTERFACE ${ARGN})
endfunction()

static_library(fmt::fmt fmt)
static_library(pugixml::pugixml pugixml)
static_library(tomlplusplus::tomlplusplus)
static_library(utf8proc::utf8proc utf8proc)
target_compile_definitions(utf8proc::utf8proc INTERFACE UTF8PROC_STATIC)
static_library(ZLIB::ZLIB minizip)
static_library(PkgConfig::MINIZIP minizip)

if(NOT TURNCOAT_REPLAYS_ONLY)
  static_library(CLI11::CLI11)
  static_library(PkgConfig::VORBIS vorbisfile vorbis ogg)
  # Only SDL itself knows which of the system's libraries it needs.
  find_package(SDL2 REQUIRED CONFIG)
  static_library(PkgConfig::SDL SDL2_image SDL2_mixer SDL2_ttf freetype minizip)
  target_link_libraries(PkgConfig::SDL INTERFACE SDL2::SDL2-static)
endif()
