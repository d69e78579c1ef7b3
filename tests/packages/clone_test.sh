#!/usr/bin/env bash
# A clone of the last commit, in an empty folder, plays and tests with the README's two commands.
# shellcheck source=tests/tooling/desktop.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/desktop.sh"

start_desktop 1280x720
data=$work/turncoat
git clone --quiet "file://$root" clone

step "./dev test passes"
exits 0 env -u DISPLAY -u SDL_VIDEODRIVER clone/dev test

step "./dev play opens the game"
# shellcheck disable=SC2016  # They are the inner shell's to expand.
launch bash -c 'exec "$0" play >build.txt 2>&1' clone/dev
press Return
await shows Tutorial
