#!/usr/bin/env bash
# The real executable, started in the ways that a desktop or a shell starts it.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/harness.sh"
game=$1

scenario "the game finds its assets from another folder, through a symlink, and on the PATH"
mkdir bin
ln -s "$game" bin/link
exits 0 "$game" sim --ticks 1
exits 0 bin/link sim --ticks 1
exits 0 env PATH="$work/bin" link sim --ticks 1

scenario "moved away from its assets, it says where they should be"
cp "$game" turncoat
exits 1 ./turncoat sim --ticks 1
says "assets are missing: they should be in $(pwd -P)/assets.zip"

scenario "it reads its assets from an archive under the usual prefix, and names one that is damaged"
mkdir -p bin share/turncoat
cp "$game" bin/turncoat
(cd "$(dirname "$game")/assets" && cmake -E tar cf "$work/share/turncoat/assets.zip" --format=zip -- *)
exits 0 bin/turncoat sim --ticks 60
says "$("$game" sim --ticks 60)"
truncate --size 100000 share/turncoat/assets.zip
exits 1 bin/turncoat sim --ticks 1
says "share/turncoat/assets.zip: "
