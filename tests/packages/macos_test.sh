#!/usr/bin/env bash
# The app for macOS, on the Mac that made it. Homebrew is there too, so the test watches which libraries are loaded.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/harness.sh"
package=$(cd "$(dirname "$1")" && pwd -P)/${1##*/}
app=Turncoat.app/Contents

# Without SDL3 the game would wait for ever on a box that says so. dyld's variables do not survive the start of perl.
watched() { perl -e '$ENV{DYLD_PRINT_LIBRARIES} = 1; alarm shift; exec @ARGV or die $!' "$1" "$app/MacOS/turncoat" "${@:2}"; }
stopped_by_the_alarm=142

scenario "it unpacks, and its signature covers all of it"
ditto -x -k "$package" .
exits 0 codesign --verify --deep --strict Turncoat.app

title="nothing in it needs a later macOS than it claims to"
claimed=$(plutil -extract LSMinimumSystemVersion raw "$app/Info.plist")
for file in "$app"/MacOS/turncoat "$app"/Frameworks/*; do
    output=$(otool -l "$file" | awk '$1 == "minos" { print $2; exit }')
    holds "${output%%.*}" -le "${claimed%%.*}"
done

title="it opens its window and stays open, with its own libraries"
SDL_AUDIODRIVER=dummy exits $stopped_by_the_alarm watched 15 play --data-dir saves
says "$app/Frameworks/libSDL3.dylib"
never_says "$(brew --prefix)/"
# The game has got past the loading of its libraries.
holds -d saves

title="it draws, with the assets inside it"
exits 0 watched 120 sim --ticks 60 --screenshot shot.png
holds -s shot.png

title="it verifies the kept replays"
for replay in "$root"/tests/kept/*.replay; do
    exits 0 watched 300 verify "$replay"
    says "\"hash\": \"$(sed -n 's/^hash //p' "${replay%.replay}.txt")\""
done
