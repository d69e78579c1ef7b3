# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that checks the kept replays under several compilers.
#
# To add a platform, name it in `platforms`, give its options in `platform_options`, and list its packages under
# `platforms` in packages.sh. A cross-compiler's options are a toolchain file that sets CMAKE_CROSSCOMPILING_EMULATOR,
# which is what CTest then runs the test with.

platforms=(gcc-O0 gcc-O3 clang-O0 clang-O3)

# Prints the platform's options for CMake, one to a line.
platform_options() {
    case $1 in
        gcc-*) printf '%s\n' -DCMAKE_CXX_COMPILER=g++ "-DCMAKE_CXX_FLAGS=${1#gcc}" ;;
        clang-*) printf '%s\n' "-DCMAKE_CXX_COMPILER=$(llvm_tool clang++)" "-DCMAKE_CXX_FLAGS=${1#clang}" ;;
    esac
}

# Sets `outcome` to how far the platform got.
test_platform() {
    local folder=$root/build/platforms/$1 option options=()
    while IFS= read -r option; do options+=("$option"); done < <(platform_options "$1")

    outcome="FAILED to configure"
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DTURNCOAT_REPLAYS_ONLY=ON \
        "${options[@]}" >/dev/null || return
    outcome="FAILED to build"
    cmake --build "$folder" --target test_kept || return
    outcome="FAILED the kept replays"
    ctest --test-dir "$folder" --output-on-failure --no-tests=error || return
    outcome="same hashes"
}

# Carries on after a failure, since which platforms agree is the first clue to why one does not.
test_platforms() {
    local platform outcome summary=() status=0
    need game tests platforms
    for platform in "${platforms[@]}"; do
        say "testing $platform"
        test_platform "$platform" || status=1
        summary+=("$platform" "$outcome")
    done
    echo
    printf '%-12s %s\n' "${summary[@]}"
    return $status
}
