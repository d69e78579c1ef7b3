# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that tries the game on other compilers and systems, and each package for real.

platforms=(gcc-O0 gcc-O3 clang-O0 clang-O3 arm64 newest deb portable windows web online clone)

run_kept_test() { ctest --test-dir "$1" --output-on-failure --no-tests=error; }

# try_compiler NAME COMPILER
try_compiler() {
    local folder=$root/build/platforms/$1
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DTURNCOAT_REPLAYS_ONLY=ON \
        "-DCMAKE_CXX_COMPILER=$2" "-DCMAKE_CXX_FLAGS=-${1#*-}" >/dev/null
    cmake --build "$folder" --target test_kept
    run_kept_test "$folder"
}

# conda-forge has no libebur128 or miniupnpc, and its compiler does not look in this system's folders.
# borrow_libraries PREFIX
borrow_libraries() {
    ln -sfn "$(pkg-config --variable=includedir miniupnpc)/miniupnpc" "$1/include/miniupnpc"
    ln -sf "$(pkg-config --variable=libdir miniupnpc)/libminiupnpc.a" "$1/lib/"
    ln -sf "$(pkg-config --variable=includedir libebur128)/ebur128.h" "$1/include/"
    ln -sf "$(pkg-config --variable=libdir libebur128)"/libebur128.so* "$1/lib/"
    printf '%s\n' 'Name: libebur128' 'Description: From the system' "Version: $(pkg-config --modversion libebur128)" \
        "Libs: -L\${pcfiledir}/.. -lebur128" >"$1/lib/pkgconfig/libebur128.pc"
}

# No version is pinned, so each run tries what is newest that day. It changes the PATH, so call it in a subshell.
try_newest() {
    local prefix=$root/build/tools/newest folder=$root/build/platforms/newest action=(create) versions
    have micromamba || fail "the newest compiler and libraries come from conda-forge, so this needs micromamba"
    [[ ! -d $prefix/conda-meta ]] || action=(update --all)
    # shellcheck disable=SC2046  # The names are meant to split.
    micromamba "${action[@]}" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        $(packages conda newest) >&2 || fail "could not install the newest compiler and libraries"
    borrow_libraries "$prefix"

    # A package's files keep the dates that they were made on, so Ninja would not see that they have changed.
    versions=$(cd "$prefix/conda-meta" && printf '%s\n' *.json | sed 's/-[^-]*$//')
    [[ -f $folder/versions.txt && $(<"$folder/versions.txt") == "$versions" ]] || rm -rf "$folder"
    mkdir -p "$folder"
    echo "$versions" >"$folder/versions.txt"
    say "the versions are listed in $folder/versions.txt"

    export PATH=$prefix/bin:$PATH
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DTURNCOAT_WERROR=ON \
        "-DCMAKE_CXX_COMPILER=$prefix/bin/g++" "-DCMAKE_PREFIX_PATH=$prefix" >/dev/null
    cmake --build "$folder"
    ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)"
}

try_platform() {
    case $1 in
        gcc-*)
            need game tests
            try_compiler "$1" g++
            ;;
        clang-*)
            need game tests clang
            try_compiler "$1" "$(llvm_tool clang++)"
            ;;
        arm64)
            need game packaging arm64
            cross_build arm64 test_kept
            run_kept_test "$root/build/arm64"
            ;;
        newest)
            need game tests
            try_newest
            ;;
        deb | portable | windows)
            "package_$1"
            need tests "try_$1"
            [[ $1 == deb ]] || need try_pictures
            [[ $1 != deb ]] || bash "$root/tests/packages/deb_depends_test.sh" "$made"
            bash "$root/tests/packages/$1_test.sh" "$made"
            ;;
        web)
            package_web
            need try_web try_pictures
            build_game
            conda_tool geckodriver 0.37.1
            node_tool playwright-core 1.64.1
            node_tool peer 1.0.2
            mkdir -p "$root/build/packages"
            PATH=$root/build/tools/geckodriver/bin:$PATH \
                NODE_PATH=$root/build/tools/playwright-core/node_modules:$root/build/tools/peer/node_modules \
                bash "$root/tests/packages/web_test.sh" "${made%.zip}"
            ;;
        online)
            package_windows
            have node || need node
            need tests try_windows try_online try_pictures
            build_game
            (cd "$root/build/windows" && cmake -E tar xf "$made")
            bash "$root/tests/packages/online_test.sh" "$root/build/release/turncoat" \
                "$root/build/windows/$(basename "$made" .zip)/turncoat.exe"
            ;;
        clone)
            need game tests try_clone
            bash "$root/tests/packages/clone_test.sh"
            ;;
    esac
}

# Carries on after a failure, since which platforms agree is the first clue to why one does not.
test_platforms() {
    local platform outcome summary=() status=0
    for platform in "$@"; do
        [[ " ${platforms[*]} " == *" $platform "* ]] || misuse "the platforms are ${platforms[*]}, and not '$platform'"
    done
    (($# > 0)) || set -- "${platforms[@]}"
    for platform in "$@"; do
        say "testing $platform"
        # Not in a condition, where bash would carry on past each failure inside it.
        set +e
        (
            set -e
            try_platform "$platform"
        )
        outcome=$?
        set -e
        if ((outcome == 0)); then summary+=("$platform" passed); else summary+=("$platform" FAILED) status=1; fi
    done
    echo
    printf '%-12s %s\n' "${summary[@]}"
    return $status
}
