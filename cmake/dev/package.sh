# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that makes packages. Each function leaves the path of what it made in `made`.

dist=$root/dist
most_bytes=25000000

version() { sed -n 's/^project(Turncoat VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

deliver() {
    (($(wc -c <"$1") < most_bytes)) || fail "$1 is over the limit of $most_bytes bytes"
    mkdir -p "$dist"
    mv -f "$1" "$dist/"
    made=$dist/${1##*/}
    local sum=(sha256sum)
    have sha256sum || sum=(shasum -a 256)
    (cd "$dist" && find . -maxdepth 1 -type f -name 'turncoat*' | sed 's|^\./||' | sort | xargs "${sum[@]}" >SHA256SUMS)
    say "wrote $made"
}

# pack PRESET
pack() {
    local out=$root/build/$1/packed
    rm -rf "$out"
    (cd "$root/build/$1" && cpack -D CPACK_OUTPUT_FILE_PREFIX="$out" >&2)
    deliver "$out"/turncoat*
}

package_deb() {
    need game packaging
    build_game
    pack release
}

package_portable() {
    need game packaging
    cross_build portable turncoat
    pack portable
}

package_windows() {
    need game packaging windows
    cross_build windows turncoat
    pack windows
}

package_web() {
    need game packaging
    need_emscripten
    node_tool peerjs 1.5.5
    cross_build web turncoat
    pack web
    rm -rf "${made%.zip}"
    (cd "$dist" && cmake -E tar xf "$made")
}

# With Homebrew's libraries inside it. Its signature is nobody's, which is the least that an Arm Mac will run.
package_macos() {
    local stage=$root/build/macos formula licence oldest
    local app=$stage/Turncoat.app/Contents
    need game macos
    # Homebrew builds its libraries for the major version of macOS that they are installed on.
    oldest=$(sw_vers -productVersion)
    oldest=${oldest%%.*}.0
    configure release OFF -DCMAKE_OSX_DEPLOYMENT_TARGET="$oldest"
    cmake --build "$root/build/release" --target turncoat
    rm -rf "$stage"
    cmake --install "$root/build/release" --prefix "$stage/prefix" --strip
    mkdir -p "$app"/{MacOS,Resources/licences}
    cp "$stage/prefix/bin/turncoat" "$app/MacOS/"
    cp "$stage/prefix/share/turncoat/assets.zip" "$root/cmake/packaging/icons/turncoat.icns" "$app/Resources/"
    cp "$stage/prefix/share/doc/turncoat/copyright" "$app/Resources/licences/turncoat.txt"
    sed "s/@VERSION@/$(version)/; s/@OLDEST_MACOS@/$oldest/" "$root/cmake/packaging/Info.plist.in" >"$app/Info.plist"
    # shellcheck disable=SC2046  # The names are meant to split.
    for formula in $(packages brew libraries) $(brew deps --union $(packages brew libraries)); do
        for licence in "$(brew --prefix "$formula")"/{LICEN[CS]E,COPYING}*; do
            if [[ -f $licence ]]; then cp "$licence" "$app/Resources/licences/$formula-${licence##*/}"; fi
        done
    done
    dylibbundler --create-dir --bundle-deps --fix-file "$app/MacOS/turncoat" --dest-dir "$app/Frameworks" \
        --install-path @executable_path/../Frameworks/ --search-path "$(brew --prefix)/lib" </dev/null
    # Homebrew's SDL2 is sdl2-compat, which opens a file of this name beside itself. dylibbundler sees only what is linked.
    mkdir -p "$app/Frameworks"
    cp -L "$(brew --prefix sdl3)/lib/libSDL3.dylib" "$app/Frameworks/"
    chmod u+w "$app/Frameworks/libSDL3.dylib"
    codesign --force --deep --sign - "$stage/Turncoat.app"
    made=$stage/turncoat-$(version)-macos-$(uname -m).zip
    ditto -c -k --keepParent "$stage/Turncoat.app" "$made"
    deliver "$made"
}

command_package() {
    local target=${1:-linux}
    if (($# == 0)); then
        [[ $OSTYPE != darwin* ]] || target=macos
        [[ -z ${MSYSTEM:-} ]] || target=windows
    fi
    case $#:$target in
        [01]:linux | [01]:windows | [01]:web)
            has_apt || fail "the $target package is built from Debian's sources, so it needs Debian or Ubuntu. WSL will do."
            ;;
        [01]:macos) [[ $OSTYPE == darwin* ]] || fail "the macos package can be made only on a Mac" ;;
        *) misuse "package takes linux, windows, web, macos or nothing, not '$*'" ;;
    esac
    if [[ $target == linux ]]; then
        package_deb
        package_portable
    else
        "package_$target"
    fi
}
