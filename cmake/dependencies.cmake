# Finds the libraries. Nothing is vendored or downloaded.

find_package(fmt REQUIRED CONFIG)
find_package(pugixml REQUIRED CONFIG)
find_package(tomlplusplus REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)

# Makes NAME::NAME of its archive if there is one, since each Debian has a shared library of another name.
function(archive_or_library name header static_definition)
  string(TOUPPER ${name} prefix)
  find_library(${prefix}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  find_path(${prefix}_INCLUDE_DIR ${header} REQUIRED)
  add_library(${name}::${name} INTERFACE IMPORTED)
  target_link_libraries(${name}::${name} INTERFACE ${${prefix}_LIBRARY})
  target_include_directories(${name}::${name} INTERFACE ${${prefix}_INCLUDE_DIR})
  target_compile_definitions(${name}::${name} INTERFACE ${static_definition})
endfunction()

archive_or_library(utf8proc utf8proc.h UTF8PROC_STATIC)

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

  find_package(Threads REQUIRED)
  find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
  add_library(asio::asio INTERFACE IMPORTED)
  target_include_directories(asio::asio INTERFACE ${ASIO_INCLUDE_DIR})
  target_link_libraries(asio::asio INTERFACE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
  archive_or_library(sodium sodium.h SODIUM_STATIC)
  archive_or_library(miniupnpc miniupnpc/miniupnpc.h MINIUPNP_STATICLIB)
  target_link_libraries(miniupnpc::miniupnpc INTERFACE "$<$<PLATFORM_ID:Windows>:ws2_32;iphlpapi>")
endif()
