# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that builds for a preset whose libraries must first be built: portable, windows, web and arm64.

source_packages=(doctest fmtlib freetype libogg libsdl2{,-image,-mixer,-ttf} libsodium libvorbis miniupnpc pugixml
    utf8proc zlib)

# apt keeps its state for this in build/, so the system's own lists are left alone and no root is needed.
apt_sources() {
    local state=$root/build/sources/apt
    "$1" -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$state/parts" \
        -o Dir::State::lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# From wherever this machine gets its packages.
list_source_archives() {
    local state=$root/build/sources/apt list
    mkdir -p "$state"/{parts,lists/partial}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $list ]] || continue
        sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$state/parts/${list##*/}"
    done
    apt_sources apt-get update >&2 || say "some of apt's sources offer no source packages; trying with the rest"
}

# The newest version that can be had, since a mirror may list a source and lack its files.
fetch_source() {
    local version download=$root/build/sources/download
    for version in $(apt_sources apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        say "fetching the source of $1 $version"
        rm -rf "$download"
        mkdir "$download"
        (cd "$download" && apt_sources apt-get source --only-source "$1=$version" >/dev/null) || continue
        mv "$download"/*/ "$root/build/sources/$1"
        return
    done
    fail "could not fetch the source of $1"
}

fetch_sources() {
    local name listed=false
    for name in "${source_packages[@]}"; do
        [[ -d $root/build/sources/$name ]] && continue
        $listed || list_source_archives
        listed=true
        fetch_source "$name"
    done
}

build_libraries() {
    local folder=$root/build/libraries/$1 replays_only=OFF
    [[ $1 != arm64 ]] || replays_only=ON
    fetch_sources
    cmake -S "$root/cmake/libraries" -B "$folder/work" -G Ninja --log-level=WARNING -Wno-dev \
        --toolchain "$root/cmake/toolchains/$1.cmake" -DSOURCES="$root/build/sources" \
        -DCMAKE_INSTALL_PREFIX="$folder" -DTURNCOAT_REPLAYS_ONLY=$replays_only >/dev/null
    cmake --build "$folder/work"
}

need_emscripten() {
    have emcmake && return
    have micromamba || fail "the web build needs Emscripten 4. Put emsdk's emcmake on the PATH, or install micromamba."
    conda_tool emscripten 4.0.9
    conda_tool binaryen 121
}

# cross_build PRESET TARGET
# In a subshell, since conda-forge's Emscripten puts its own Python and Node.js on the PATH.
cross_build() (
    if [[ $1 == web ]] && ! have emcmake; then
        export PATH=$root/build/tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$root/build/tools/binaryen
    fi
    build_libraries "$1"
    cmake -S "$root" --preset "$1" --log-level=WARNING -DTURNCOAT_WERROR="${TURNCOAT_WERROR:-OFF}" >/dev/null
    cmake --build "$root/build/$1" --target "$2"
)
