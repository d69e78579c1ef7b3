#!/usr/bin/env bash
# Two processes over loopback. Usage: online_test.sh PROGRAM
program=$1
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/harness.sh"
host=''
trap 'kill "$host" 2>/dev/null || true; rm -rf "$scratch"' EXIT

without_rollbacks() { sed 's/, "rollbacks": [0-9]*//' "$@"; }

scenario "a host prints its invitation"
"$program" sim --host 127.0.0.1:0 --mode expedition --seed 4 --ticks 1500 --pilot expert --record host.replay \
    >host.json 2>host.log &
host=$!
until [[ $(cat host.log 2>/dev/null) =~ turncoat://([^@]*)@(.*[0-9]) ]]; do
    kill -0 "$host" || broken "the host has gone: $(cat host.log)"
    sleep 0.05
done
code=${BASH_REMATCH[1]} place=${BASH_REMATCH[2]}

title="a wrong code and other mods are refused with 1, and the host waits on"
exits 1 "$program" sim --join "$place" --code "${code}x"
says "That is not the host's code."
write tougher/mod.toml 'version = 1'
write tougher/rules.toml 'version = 1' 'flagship.lives = 1'
exits 1 "$program" sim --join "$place" --code "$code" --mod tougher
says "The host has other mods."

title="both print one outcome, which each side's replay bears out"
exits 0 "$program" sim --join "$place" --code "$code" --pilot gunner --ship heron --record guest.replay
wait "$host" || broken "the host exited with $?"
says '"ticks": 1500'
says '"rollbacks": '
outcome=$(without_rollbacks <<<"$output")
holds "$(without_rollbacks host.json)" == "$outcome"
for side in host guest; do holds "$("$program" verify $side.replay)" == "$outcome"; done

title="a wrong command line is refused with 2"
exits 2 "$program" sim --join 127.0.0.1:1
says "--code"
exits 2 "$program" sim --join 47470 --code x
says "--join takes a place"
exits 2 "$program" sim --code x
exits 2 "$program" sim --host 127.0.0.1:0 --players 1
