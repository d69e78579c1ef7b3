#!/usr/bin/env bash
# What newer versions of the libraries ask of the game, checked on a system that has only the older ones.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

title="a file that uses fmt::join includes <fmt/ranges.h>, where fmt 11 has moved it"
output=$(grep -rl --include='*.[ch]pp' 'fmt::join' "$root"/{src,tests} | while IFS= read -r file; do
    grep -qF '#include <fmt/ranges.h>' "$file" || echo "$file"
done)
holds -z "$output"

# The folder that pkg-config names up to minizip 1.3.1, and the one that it names from 1.3.2.
for named in include/minizip include; do
    scenario "minizip's headers are found when pkg-config names $named"
    prefix=$scratch/minizip
    for header in unzip zip; do write "$prefix/include/minizip/$header.h" "int ${header}_from_the_prefix;"; done
    write "$prefix/lib/pkgconfig/minizip.pc" "Name: minizip" "Description: Only headers" "Version: 1" "Cflags: -I$prefix/$named"
    write archive.cpp "$(grep '^#include <.*zip\.h>' "$root/src/content/files/archive.cpp")" \
        "int both() { return unzip_from_the_prefix + zip_from_the_prefix; }"
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(Tiny LANGUAGES CXX)
set(TURNCOAT_REPLAYS_ONLY ON)
include("$root/cmake/dependencies.cmake")
add_library(archive OBJECT archive.cpp)
target_link_libraries(archive PRIVATE PkgConfig::MINIZIP)
END
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig exits 0 cmake -S . -B build
    exits 0 cmake --build build
done

# cmake/libraries takes some headers from Debian's packages.
[[ -f /usr/share/doc/libcli11-dev/copyright && -f /usr/share/doc/libtomlplusplus-dev/copyright ]] || exit 0

# Only CMake 4 refuses so old a version, so `./dev test --platforms newest` is what tries that half.
scenario "the static libraries build from sources that ask for CMake 2.8 and that turn WavPack on"
for name in fmtlib freetype libogg libsdl2{,-image,-mixer,-ttf} libsodium libvorbis miniupnpc pugixml utf8proc zlib; do
    write "sources/$name/debian/copyright" "$name"
    write "sources/$name/CMakeLists.txt" "cmake_minimum_required(VERSION 2.8.12)" "project(Pretend NONE)" \
        "install(FILES debian/copyright DESTINATION built RENAME $name)"
done
for file in zconf.h zlib.h contrib/minizip/{ioapi,unzip,zip}.{c,h}; do write "sources/zlib/$file" ""; done
for file in src/libsodium/{core.c,include/sodium.h} builds/msvc/version.h; do write "sources/libsodium/$file" ""; done
cat >>sources/libsdl2-mixer/CMakeLists.txt <<'END'
option(SDL2MIXER_WAVPACK "As in SDL_mixer 2.8" ON)
if(SDL2MIXER_WAVPACK)
  message(FATAL_ERROR "WavPack is not among the sources")
endif()
END
exits 0 cmake -S "$root/cmake/libraries" -B build --toolchain "$root/cmake/toolchains/portable.cmake" \
    -DSOURCES="$work/sources" -DCMAKE_INSTALL_PREFIX="$work/prefix"
exits 0 cmake --build build
for name in libogg libvorbis libsdl2-mixer; do holds -f "prefix/built/$name"; done
