#!/usr/bin/env bash
# Builds a tiny project with the real CMake modules, to see the layering enforced and the assets mirrored.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

scenario "a layer may include itself and earlier layers, and platform may include SDL"
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(Tiny LANGUAGES CXX)
add_library(fmt::fmt INTERFACE IMPORTED)
include("$root/cmake/warnings.cmake")
include("$root/cmake/assets.cmake")
include("$root/cmake/layers.cmake")
set(TURNCOAT_LAYERS core platform app)
foreach(layer IN LISTS TURNCOAT_LAYERS)
  add_subdirectory(src/\${layer})
endforeach()
END
for layer in core platform app; do
    write src/$layer/CMakeLists.txt "turncoat_layer($layer)"
    write src/$layer/$layer.hpp "#pragma once"
    write src/$layer/$layer.cpp "#include \"$layer/$layer.hpp\"" '#include "core/core.hpp"' '// #include "app/app.hpp"'
done
write src/platform/window.hpp "#include <SDL.h>"
write assets/ships/scout.toml "speed = 1"
write assets/source/draw.py ""
write fonts/Play-Regular.ttf "regular"
write fonts/Play-Bold.ttf "bold"
write fonts/DejaVuSans.ttf "fallback"
exits 0 cmake -S . -B build -DTURNCOAT_FONT_DIR="$work/fonts"
exits 0 cmake --build build

title="the build holds the assets and the fonts, but not what the assets are made from"
holds -f build/assets/ships/scout.toml
holds "$(<build/assets/fonts/Play-Bold.ttf)" = bold
holds "$(<build/assets/fonts/Fallback.ttf)" = fallback
holds ! -e build/assets/source

title="the next build picks up an edited, an added and a deleted asset"
write assets/ships/scout.toml "speed = 2"
write assets/stages/one/map.tmx ""
exits 0 cmake --build build
holds "$(<build/assets/ships/scout.toml)" = "speed = 2"
holds -f build/assets/stages/one/map.tmx
rm -r assets/stages
exits 0 cmake --build build
holds ! -e build/assets/stages

# refused FILE HEADER REASON
refused() {
    title="$1 may not include $2"
    write "$1" "int list[] = {1};" "" "#include $2"
    exits 1 eval "cmake --build build || false"
    says "$1:3: error: cannot include ${2:1:${#2}-2}: $3"
    rm "$1"
}
refused src/core/upward.hpp '"app/app.hpp"' "app comes after core"
refused src/platform/sidelong.cpp '"../app/app.hpp"' "app comes after platform"
refused src/app/direct.hpp '<SDL2/SDL_image.h>' "only src/platform may use SDL"

title="a missing font is explained"
rm fonts/Play-Bold.ttf
exits 1 cmake -S . -B build
says "TURNCOAT_FONT_DIR"
