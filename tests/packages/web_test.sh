#!/usr/bin/env bash
# The web folder in real browsers. Usage: web_test.sh FOLDER [TEST [BROWSER...]], where TEST is desktop, phone or browsers.
set -euo pipefail

# Browsers call home, so all of it runs in a network of its own, with nothing in it but loopback.
if [[ -z ${TURNCOAT_ISOLATED:-} ]]; then
    TURNCOAT_ISOLATED=1 exec unshare --net --map-root-user \
        xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' bash "$0" "$@"
fi
ip link set lo up

# Firefox starts no sound without somewhere to play it.
work=$(mktemp -d)
export PULSE_SERVER=unix:$work/speaker
HOME=$work XDG_RUNTIME_DIR=$work pulseaudio -n --exit-idle-time=-1 --load=module-null-sink \
    --load="module-native-protocol-unix auth-anonymous=1 socket=$work/speaker" 2>/dev/null &
speaker=$!
trap 'kill "$speaker"; rm -rf "$work"' EXIT

for test in ${2:-desktop phone browsers}; do
    node "$(dirname "$0")/web/${test}_test.mjs" "$1" "${@:3}"
done
