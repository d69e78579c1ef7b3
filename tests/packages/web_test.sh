#!/usr/bin/env bash
# The web folder in real browsers. Usage: web_test.sh FOLDER [TEST [BROWSER...]], where TEST is desktop, phone,
# browsers or online.
set -euo pipefail

# Browsers call home.
# shellcheck source=tests/packages/own_network.sh
source "$(dirname "$0")/own_network.sh"

# Firefox starts no sound without somewhere to play it.
work=$(mktemp -d)
export PULSE_SERVER=unix:$work/speaker
HOME=$work XDG_RUNTIME_DIR=$work pulseaudio -n --exit-idle-time=-1 --load=module-null-sink \
    --load="module-native-protocol-unix auth-anonymous=1 socket=$work/speaker" 2>/dev/null &
speaker=$!
trap 'kill "$speaker"; wait "$speaker" || true; rm -rf "$work"' EXIT

for test in ${2:-desktop phone browsers online}; do
    node "$(dirname "$0")/web/${test}_test.mjs" "$1" "${@:3}"
done
