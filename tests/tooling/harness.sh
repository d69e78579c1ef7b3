# shellcheck shell=bash disable=SC2034  # The tests use root.
# What the tooling tests share: a scratch folder, and a way to say what a command should have done.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# A space in the path catches a missing pair of quotes.
work="$scratch/a folder"

scenario() {
    title=$1
    rm -rf "$work"
    mkdir "$work"
    cd "$work"
}

# write FILE LINE...
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

broken() {
    printf 'FAILED: %s\n  %s\n  The output was:\n%s\n' "$title" "$1" "${output:-}"
    exit 1
}

# exits STATUS COMMAND...
exits() {
    local status=0
    output=$("${@:2}" 2>&1 </dev/null) || status=$?
    ((status == $1)) || broken "'${*:2}' exited with $status, not $1"
}

says() { [[ $output == *"$1"* ]] || broken "expected: $1"; }
never_says() { [[ $output != *"$1"* ]] || broken "did not expect: $1"; }
holds() { test "$@" || broken "expected: test $*"; }
