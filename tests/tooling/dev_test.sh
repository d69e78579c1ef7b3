#!/usr/bin/env bash
# Runs ./dev on pretend machines, whose PATH holds only mocks and a few basic tools.
# shellcheck disable=SC2016  # The mocks' variables are theirs to expand.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

mock() {
    write "bin/$1" "#!$BASH" "${@:2}"
    chmod +x "bin/$1"
}

machine() {
    scenario "$1"
    mkdir bin cmake
    for tool in cat dirname env find getconf grep sed sort tr; do ln -s "$(command -v $tool)" bin/; done
    cp "$root/dev" .
    cp -R "$root/cmake/dev" cmake/
    mock id 'echo 0'
    write build/release/turncoat "#!$BASH" 'echo "turncoat in $PWD:$(printf " <%s>" "$@")"'
    chmod +x build/release/turncoat
}

with_build_tools() {
    for tool in cmake ctest cpack ninja; do mock $tool "echo \"[$tool \$*]\" >&2"; done
}

# A fresh Debian: nothing is installed, and apt knows of no package until it has been updated.
debian() {
    machine "$1"
    with_build_tools
    : >installed
    mock dpkg-query 'grep -qxF -- "${!#}" "$HOME/installed" && echo installed'
    mock apt-cache '[[ -e $HOME/updated && ! -e $HOME/lacks-$2 ]]'
    mock apt-get 'shift 3; echo "[apt-get $*]"' \
        'if [[ $1 == update ]]; then : >"$HOME/updated"; exit; fi' \
        '[[ -e $HOME/updated && ! -e $HOME/offline ]] && printf "%s\n" "$@" >>"$HOME/installed"'
    mock sudo 'echo "[sudo]"; exec "$@"'
}

dev() {
    env -i HOME="$work" PATH="$work/bin" MSYSTEM="${pretend_msystem:-}" OSTYPE="${pretend_ostype:-linux-gnu}" \
        "$BASH" "$work/dev" "$@"
}

debian "building installs the game's packages and no others, and names them"
exits 0 dev build
says "dev: installing g++ cmake"
says "[apt-get update]"
says "libsdl2-mixer-dev"
says "--target turncoat]"
for other in doctest clang dpkg-dev fluidsynth "[sudo]"; do never_says "$other"; done

title="a later command installs only what is still missing"
exits 0 dev test
says "[apt-get install --yes --no-install-recommends doctest-dev libebur128-dev xvfb xdotool ccache]"
says "[ctest --preset release"

title="with nothing missing, apt is left alone"
exits 0 dev test --sanitize
says "[ctest --preset sanitize"
never_says "apt-get"

title="play hands its options to the game, in the folder where it was started"
cd bin
exits 0 dev play --data-dir "my saves"
says "turncoat in $PWD: <play> <--data-dir> <my saves>"

title="balance hands its options to the tool, and its status back"
cd ..
write build/release/tests/balance/balance "#!$BASH" 'printf "<%s>" "$@"; exit 1'
chmod +x build/release/tests/balance/balance
exits 1 dev balance --out "my report"
says "--target balance]"
says "<--out><my report>"

title="sounds installs its own tools, and renders everything or only the tracks named"
mock python3 'echo "[python3 ${*##*/source/}]"'
exits 0 dev sounds
says "fluidsynth fluid-soundfont-gm"
says "[python3 sounds/render.py]"
says "[python3 music/render.py]"
exits 0 dev sounds boss
says "[python3 music/render.py boss]"
never_says "sounds/render.py"

title="the compilers are two at two levels, and only the kept replays are built"
mock clang++-19 'exit 0'
compilers=(gcc-O0 gcc-O3 clang-O0 clang-O3)
exits 0 dev test --platforms "${compilers[@]}"
says "[apt-get install --yes --no-install-recommends clang-19]"
for compiler in g++ clang++-19; do
    for level in -O0 -O3; do says "=$compiler -DCMAKE_CXX_FLAGS=$level]"; done
done
says "--target test_kept]"
says "clang-O3     passed"

title="a platform that differs fails the command, and the rest are still tried"
mock ctest '[[ $2 != */gcc-O3 ]]'
exits 1 dev test --platforms "${compilers[@]}"
says "gcc-O3       FAILED"
says "clang-O3     passed"

title="a platform that does not build is not tested with an old program"
mock cmake '[[ $1 != --build ]]'
exits 1 dev test --platforms "${compilers[@]}"
says "gcc-O0       FAILED"
never_says "passed"

title="with no argument, package makes both of Linux's packages, and sums them"
with_build_tools
for tool in mkdir mv rm sha256sum wc xargs; do ln -s "$(command -v $tool)" bin/; done
mkdir -p build/{portable,windows} build/sources/{doctest,fmtlib,freetype,lib{ogg,sodium,vorbis,sdl2{,-image,-mixer,-ttf}},miniupnpc,pugixml,utf8proc,zlib}
mock cpack 'mkdir -p "${2#*=}" && echo "$PWD" >"${2#*=}/turncoat-${PWD##*/}"'
exits 0 dev package
says "[apt-get install --yes --no-install-recommends dpkg-dev file]"
says "toolchains/portable.cmake"
exits 0 env --chdir=dist sha256sum --check SHA256SUMS
says $'turncoat-portable: OK\nturncoat-release: OK'

title="a package that is too large is not delivered"
mock cpack 'mkdir -p "${2#*=}" && printf "%25000000s" "" >"${2#*=}/turncoat-windows"'
exits 1 dev package windows
says "g++-mingw-w64-x86-64-posix"
says "over the limit"
holds ! -e dist/turncoat-windows

title="the web package says what it lacks"
exits 1 dev package web
says "needs Emscripten"

title="the newest platform says what it lacks"
exits 1 dev test --platforms newest
says "needs micromamba"

title="the newest platform takes conda-forge's compiler, and runs every test with warnings as errors"
newest=build/tools/newest
mock micromamba 'echo "[micromamba $*]"' "mkdir -p \"\$HOME\"/$newest/{conda-meta,lib/pkgconfig}"
for tool in ln pkg-config; do mock $tool 'exit 0'; done
exits 0 dev test --platforms newest
says "[micromamba create"
says "--override-channels --channel conda-forge gxx"
says "-DTURNCOAT_WERROR=ON"
says "/$newest/bin/g++"
says "/build/platforms/newest --output-on-failure --no-tests=error"

title="it updates its libraries, and builds afresh only when one has changed"
: >build/platforms/newest/object
exits 0 dev test --platforms newest
says "[micromamba update --all"
holds -e build/platforms/newest/object
: >$newest/conda-meta/fmt-99.0.0-0.json
exits 0 dev test --platforms newest
holds ! -e build/platforms/newest/object

title="one layer's tests are built alone, and run without the slow ones unless there is a filter"
write tests/game/CMakeLists.txt "turncoat_tests(game)"
ln -sf "$(command -v grep)" bin/
mock test_game 'echo "[test_game $*]"' '[[ $* != *nothing*--count ]] || echo "passing the current filters: 0"'
mkdir -p build/release/tests/game
mv bin/test_game build/release/tests/game/
exits 0 dev test game
says "--target test_game]"
says "[test_game --test-suite-exclude=slow]"
exits 0 dev test game "turned, and"
says "[test_game --test-case=*turned? and*]"
exits 1 dev test game nothing
says "no test of game has 'nothing' in its name"
exits 2 dev test gaem

title="failing tests fail the command"
with_build_tools
mock ctest 'exit 8'
exits 8 dev test

debian "an ordinary user installs through sudo"
mock id 'echo 1000'
exits 0 dev build
says $'[sudo]\n[apt-get install'

debian "a user with no sudo is told what to ask root for"
mock id 'echo 1000'
rm bin/sudo
exits 1 dev build
says "As root, run: apt-get install g++"
never_says "[apt-get"

debian "a failed install stops the command"
: >offline
exits 1 dev build
says "could not install"
never_says "[cmake"

debian "the linters are LLVM 19's, even where an older one is installed"
mock clang-format 'echo "clang-format version 14.0.6"'
mock shellcheck 'exit 0'
write installed clang-format clang-tidy
exits 0 dev lint dev
says "clang-format-19 black clang-tidy-19"

title="a linter's complaint fails the command"
mock shellcheck 'exit 1'
exits 1 dev lint dev
says "lint failed: shellcheck"

debian "where there is no LLVM 19, the default one is installed"
: >lacks-clang-format-19
exits 0 dev format dev
says "[apt-get install --yes --no-install-recommends clang-format black]"

for line in "sudo dnf install gcc-c++" "sudo pacman -S --needed gcc" "brew install cmake"; do
    machine "another system is shown its own line: $line"
    manager=${line#sudo }
    mock "${manager%% *}" 'echo "[ran]"'
    exits 1 dev build
    says "$line"
    never_says "doctest"
    never_says "[ran]"

    title="${manager%% *} is shown where to get the font"
    if [[ $manager == brew* ]]; then
        says font-play
        never_says curl
    else
        says "--output-dir ~/.local/share/fonts"
        says "Play-{Regular,Bold}.ttf"
    fi
done

title="a script that asks for the packages gets only their names, and its user is told of the font"
exits 0 dev needs pacman
says "Play-{Regular,Bold}.ttf"
output=$(dev needs pacman 2>/dev/null)
says sdl2_mixer
never_says Play

machine "the app for macOS has SDL3 where sdl2-compat looks for it, and names the oldest system that it runs on"
with_build_tools
for tool in chmod cp mkdir mv rm wc xargs; do ln -s "$(command -v $tool)" bin/; done
cp -R "$root/cmake/packaging" cmake/
cp "$root/CMakeLists.txt" .
write homebrew/sdl3/lib/libSDL3.0.dylib "SDL3 itself"
ln -s libSDL3.0.dylib homebrew/sdl3/lib/libSDL3.dylib
write homebrew/sdl3/LICENSE.txt "its licence"
for file in bin/turncoat share/turncoat/assets.zip share/doc/turncoat/copyright; do write "installs/$file" ""; done
mock cmake 'echo "[cmake $*]" >&2' '[[ $1 != --install ]] || { mkdir -p "$4" && cp -R "$HOME"/installs/* "$4"; }'
mock brew '[[ $1 != --prefix ]] || echo "$HOME/homebrew/$2"'
mock sw_vers 'echo 15.6.1'
mock uname 'echo arm64'
mock shasum 'exit 0'
mock ditto 'echo zip >"${!#}"'
for tool in dylibbundler codesign; do mock $tool "echo \"[$tool \$*]\""; done
pretend_ostype=darwin24 exits 0 dev package
app=$work/build/macos/Turncoat.app/Contents
holds ! -L "$app/Frameworks/libSDL3.dylib"
holds "$(cat "$app/Frameworks/libSDL3.dylib")" = "SDL3 itself"
holds -f "$app/Resources/licences/sdl3-LICENSE.txt"
says "-DCMAKE_OSX_DEPLOYMENT_TARGET=15.0"
output=$(<"$app/Info.plist")
says "<key>LSMinimumSystemVersion</key><string>15.0</string>"

machine "MSYS2 is shown its own line when a library is missing"
with_build_tools
mock cmake 'exit 1'
pretend_msystem=UCRT64 exits 1 dev test
says "pacman -S --needed mingw-w64-ucrt-x86_64-gcc"
says "mingw-w64-ucrt-x86_64-doctest"
says "Play-{Regular,Bold}.ttf"

debian "wrong usage exits 2 and installs nothing"
for words in "" "fly" "build now" "replays all" "test --fast" "test --debug --sanitize" \
    "package it" "package web linux" "test --platforms amiga" "needs" "lint nothing.cpp" "lint installed"; do
    # shellcheck disable=SC2086  # The words are meant to split.
    exits 2 dev $words
    says "usage: ./dev"
    never_says "apt-get"
done
exits 0 dev help
