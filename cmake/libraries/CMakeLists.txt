# Builds the game's libraries as static ones, for a platform that has no packages of them.
# SOURCES holds a folder for each, named after its Debian source package. None is patched.

cmake_minimum_required(VERSION 3.22)
project(TurncoatLibraries NONE)
include(ExternalProject)

option(TURNCOAT_REPLAYS_ONLY "Build only what the test of the kept replays needs" OFF)
set(prefix ${CMAKE_INSTALL_PREFIX})

function(take_licence name)
  configure_file(${SOURCES}/${name}/debian/copyright ${prefix}/licences/${name}.txt COPYONLY)
endfunction()

# A copy of this machine's, since the rest of /usr/include must stay out of a cross-compiler's sight.
function(headers_only name folder)
  configure_file(/usr/share/doc/lib${name}-dev/copyright ${prefix}/licences/${name}.txt COPYONLY)
  file(COPY /usr/include/${folder} DESTINATION ${prefix}/include)
endfunction()

# library(NAME [FROM folder] [OFF option...] [WITH definition...])
# Each waits for the one before, which may be what it needs, and which keeps every core busy anyway.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FROM" "OFF;WITH")
  if(NOT arg_FROM)
    set(arg_FROM ${SOURCES}/${name})
  endif()
  list(TRANSFORM arg_OFF APPEND =OFF)
  set(definitions ${arg_OFF} ${arg_WITH} CMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE} CMAKE_BUILD_TYPE=Release
    BUILD_SHARED_LIBS=OFF CMAKE_INSTALL_LIBDIR=lib CMAKE_INSTALL_PREFIX=${prefix} CMAKE_PREFIX_PATH=${prefix}
    CMAKE_FIND_ROOT_PATH=${prefix})
  # CMake 4 refuses a project that asks for less, as libogg and libvorbis do.
  list(APPEND definitions CMAKE_POLICY_VERSION_MINIMUM=3.5)
  list(TRANSFORM definitions PREPEND -D)
  take_licence(${name})
  ExternalProject_Add(${name} SOURCE_DIR ${arg_FROM} CMAKE_ARGS ${definitions} DEPENDS ${latest}
    LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
  set(latest ${name} PARENT_SCOPE)
endfunction()

headers_only(tomlplusplus toml++)
library(fmtlib OFF FMT_DOC FMT_TEST)
library(pugixml)
library(utf8proc)
library(zlib FROM ${CMAKE_CURRENT_SOURCE_DIR}/zlib WITH ZLIB=${SOURCES}/zlib)

if(TURNCOAT_REPLAYS_ONLY)
  library(doctest OFF DOCTEST_WITH_TESTS DOCTEST_WITH_MAIN_IN_STATIC_LIB)
  return()
endif()

headers_only(cli11 CLI)
library(libsodium FROM ${CMAKE_CURRENT_SOURCE_DIR}/sodium WITH SODIUM=${SOURCES}/libsodium)
if(NOT EMSCRIPTEN)
  headers_only(asio asio)
  library(miniupnpc OFF UPNPC_BUILD_SHARED UPNPC_BUILD_TESTS UPNPC_BUILD_SAMPLE)
endif()
library(libogg OFF BUILD_TESTING INSTALL_DOCS)
library(libvorbis)
# Without a zlib it would bring a copy of its own, whose names clash.
library(freetype OFF FT_DISABLE_ZLIB WITH ZLIB_LIBRARY=${prefix}/lib/libminizip.a ZLIB_INCLUDE_DIR=${prefix}/include
  FT_DISABLE_BZIP2=ON FT_DISABLE_PNG=ON FT_DISABLE_HARFBUZZ=ON FT_DISABLE_BROTLI=ON)

# On Linux SDL opens X11, Wayland and the sound servers only if it finds them. It cannot do that for sndio.
set(sdl_options SDL_STATIC=ON)
if(EMSCRIPTEN)
  # Linking each of SDL's hundreds of probes would take many minutes.
  list(APPEND sdl_options CMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY SDL_SYSTEM_ICONV=OFF)
endif()
library(libsdl2 OFF SDL_SHARED SDL_TEST SDL_SNDIO SDL_LIBSAMPLERATE WITH ${sdl_options})

set(image VENDORED SAMPLES DEPS_SHARED AVIF JXL TIF WEBP)
set(mixer VENDORED SAMPLES DEPS_SHARED CMD FLAC MOD MP3 MIDI OPUS WAVPACK)
set(ttf VENDORED SAMPLES HARFBUZZ)
list(TRANSFORM image PREPEND SDL2IMAGE_)
list(TRANSFORM mixer PREPEND SDL2MIXER_)
list(TRANSFORM ttf PREPEND SDL2TTF_)
library(libsdl2-image OFF ${image} WITH SDL2IMAGE_BACKEND_STB=ON)
library(libsdl2-mixer OFF ${mixer} WITH SDL2MIXER_VORBIS=STB)
library(libsdl2-ttf OFF ${ttf})
