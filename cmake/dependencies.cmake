# Finds the libraries. Nothing is vendored or downloaded.

find_package(fmt REQUIRED CONFIG)
find_package(pugixml REQUIRED CONFIG)
find_package(tomlplusplus REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)

# Its archive if there is one, since Debian 12 and 13 have shared libraries of different names.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
add_library(utf8proc::utf8proc INTERFACE IMPORTED)
target_link_libraries(utf8proc::utf8proc INTERFACE ${UTF8PROC_LIBRARY})
target_include_directories(utf8proc::utf8proc INTERFACE ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(utf8proc::utf8proc INTERFACE UTF8PROC_STATIC)

# The game includes <minizip/unzip.h>. Before version 1.3.2, pkg-config names that folder and not the one above it.
foreach(folder IN LISTS MINIZIP_INCLUDE_DIRS)
  if(folder MATCHES "^(.+)/minizip/?$")
    target_include_directories(PkgConfig::MINIZIP INTERFACE ${CMAKE_MATCH_1})
  endif()
endforeach()

if(NOT TURNCOAT_REPLAYS_ONLY)
  find_package(CLI11 REQUIRED CONFIG)
  # pkg-config knows the SDL satellites on every system; their CMake packages exist only from version 2.6.
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer)
  pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile)
endif()
