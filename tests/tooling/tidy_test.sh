#!/usr/bin/env bash
# Checks that lint skips a source only while nothing that it depends on has changed.
# shellcheck disable=SC2016  # The mock's variables are its own to expand.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

database() {
    write build/compile_commands.json "[{\"directory\": \"$work/build\", \"file\": \"$work/ship.cpp\",
        \"command\": \"c++ $1 -o ship.o -c '$work/ship.cpp'\"}]"
}
tidy() { python3 "$root/cmake/dev/tidy.py" "$work/bin/clang-tidy" build "$@"; }

checked_once() {
    title=$1
    exits 0 tidy ship.cpp
    says "1 passed"
    exits 0 tidy ship.cpp
    says "1 unchanged"
}

scenario "setting up"
write bin/clang-tidy "#!$BASH" 'if [[ $1 == --version ]]; then cat version; else ! grep fault hull.hpp; fi'
chmod +x bin/clang-tidy
# A plugin that builds at once keeps the test quick, whatever headers this machine has.
mkdir -p cmake/dev
cp "$root/cmake/dev/tidy.py" cmake/dev/
write cmake/dev/skip_system_headers.cpp ""
root=$work
write version 19
write ship.cpp '#include "hull.hpp"'
write hull.hpp "// sound"
write other.hpp ""
database -O0
checked_once "a source is checked the first time"

write hull.hpp "// still sound"
checked_once "a changed header brings a new check"
database -O1
checked_once "changed flags bring a new check"
write .clang-tidy "Checks: '*'"
checked_once "changed settings bring a new check"
write version 20
checked_once "another version brings a new check"

title="a failure is never remembered as a pass, and a header is checked through its source"
write hull.hpp "// a fault"
exits 1 tidy ship.cpp
exits 1 tidy hull.hpp
says "// a fault"
exits 0 tidy other.hpp

title="in a batch, only the source with the fault fails"
write bin/clang-tidy "#!$BASH" '[[ $1 == --version ]] && exit' 'for word; do [[ $word == *.cpp ]] && file=$word; done' \
    'echo "$file" >>"${0%/*}/calls"' '! grep fault "$file"'
write ship.cpp "// sound"
write boat.cpp "// a fault"
entry() { echo "{\"directory\": \"$work/build\", \"file\": \"$work/$1\", \"command\": \"c++ -o a.dir/$1.o -c '$work/$1'\"}"; }
write build/compile_commands.json "[$(entry ship.cpp), $(entry boat.cpp)]"
exits 1 tidy ship.cpp boat.cpp
says "1 passed, 0 unchanged, 1 failed"

title="a sound batch is one call"
write ship.cpp "// still sound"
write boat.cpp "// mended"
rm bin/calls
exits 0 tidy ship.cpp boat.cpp
says "2 passed"
exits 0 test "$(wc -l <bin/calls)" -eq 1
