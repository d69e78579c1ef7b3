#!/usr/bin/env bash
# Records the two busiest scenes, and times them in the web build. Usage: web_bench.sh FOLDER PROGRAM.
set -euo pipefail

# Browsers call home.
# shellcheck source=tests/packages/own_network.sh
source "$(dirname "$0")/../packages/own_network.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$2" sim --pilot expert --stage 3 --difficulty insane --ticks 7200 --record "$work/gorge-7200.replay" >/dev/null
"$2" sim --pilot expert --mode expedition --players 2 --class swarm --seed 5 --ticks 39000 \
    --record "$work/swarm-39000.replay" >/dev/null
node "$(dirname "$0")/web_bench.mjs" "$1" "$work"/*.replay
