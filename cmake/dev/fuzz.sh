# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that runs the fuzz targets.

# What it learns stays in build/fuzz/corpus, so each run goes on from the last.
command_fuzz() {
    local seconds=${1:-600} build=$root/build/fuzz name names=("${@:2}")
    [[ $seconds =~ ^[1-9][0-9]*$ ]] || misuse "fuzz takes a number of seconds, not '$seconds'"
    if ((${#names[@]} == 0)); then
        for name in "$root"/tests/fuzz/seeds/*; do names+=("${name##*/}"); done
    fi
    for name in "${names[@]}"; do
        [[ -f $root/tests/fuzz/${name}_fuzz.cpp ]] || misuse "there is no fuzz target '$name'"
    done

    need game tests clang fuzzer
    CXX=$(llvm_tool clang++) configure fuzz ON
    cmake --build "$build" --target fuzzers
    mkdir -p "$build/findings"
    for name in "${names[@]}"; do
        say "fuzzing $name for $seconds s"
        mkdir -p "$build/corpus/$name"
        "$build/tests/fuzz/fuzz_$name" -max_total_time="$seconds" -timeout=60 -max_len=8192 -verbosity=0 \
            -print_final_stats=1 -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$build/findings/$name-" \
            "$build/corpus/$name" "$root/tests/fuzz/seeds/$name" || fail "$name has a finding, in $build/findings"
    done
}
