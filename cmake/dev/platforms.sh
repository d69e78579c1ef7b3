# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that tries the game on other compilers and systems, and each package for real.

platforms=(gcc-O0 gcc-O3 clang-O0 clang-O3 arm64 deb portable windows web clone)

run_kept_test() { ctest --test-dir "$1" --output-on-failure --no-tests=error; }

# try_compiler NAME COMPILER
try_compiler() {
    local folder=$root/build/platforms/$1
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DTURNCOAT_REPLAYS_ONLY=ON \
        "-DCMAKE_CXX_COMPILER=$2" "-DCMAKE_CXX_FLAGS=-${1#*-}" >/dev/null
    cmake --build "$folder" --target test_kept
    run_kept_test "$folder"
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
        deb | portable | windows)
            "package_$1"
            need tests "try_$1"
            bash "$root/tests/packages/$1_test.sh" "$made"
            ;;
        web)
            package_web
            [[ -n ${CHROMIUM:-} ]] || need try_web
            node_tool playwright-core 1.64.1
            mkdir -p "$root/build/packages"
            NODE_PATH=$root/build/tools/playwright-core/node_modules node "$root/tests/packages/web_test.mjs" "${made%.zip}"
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
