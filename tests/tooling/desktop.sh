# shellcheck shell=bash disable=SC2154  # The harness sets scratch and work, and the test sets data to the player's folder.
# For tests that play the real program by key presses, on an X server of their own. Each step waits for the window's
# title or for a file, so nothing depends on how fast the machine is.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

server='' game='' window=''
# shellcheck disable=SC2086  # Either may not be running.
trap 'kill -KILL $game 2>/dev/null || true; tidy_up || true; kill $server || true; wait 2>/dev/null; rm -rf "$scratch"' EXIT

# For a test to replace.
tidy_up() { :; }

step() {
    title=$1
    echo "$SECONDS s: $title"
}

window_title() { xdotool getwindowname "$window" 2>/dev/null; }
shows() { [[ $(window_title) == "$1 - "* ]]; }
has_left() { ! shows "$1"; }
stored() { grep -qs -- "$2" "$data/$1.toml"; }
has_ended() { ! kill -0 "$game" 2>/dev/null; }

# repeat_until SECONDS ACTION CONDITION...
repeat_until() {
    local deadline=$((SECONDS + $1)) attempt=0
    until "${@:3}"; do
        if ((SECONDS > deadline)) || { [[ -n $game && $3 != has_ended ]] && has_ended; }; then
            output="window: $(window_title || echo none)"$'\n'$(cat ./*.log)
            broken "gave up waiting for: ${*:3}"
        fi
        ((++attempt))
        $2
    done
}
await() { repeat_until 90 'sleep 0.03' "$@"; }

# Two presses that arrive within one tick count as one. Events keep their order, so once the screenshot that is asked
# for after a key has been written, the game has acted on that key.
press() {
    local key
    for key in "$@"; do
        rm -f "$data"/screenshots/*.png
        xdotool key "$key" F12
        await compgen -G "$data/screenshots/*.png" >/dev/null
    done
}

has_opened() { window=$(xdotool search --onlyvisible --name '^Main menu ' 2>/dev/null); }

# launch COMMAND...
launch() {
    "$@" >game.log 2>&1 &
    game=$!
    await has_opened
    xdotool windowfocus "$window"
}

quit_from_the_main_menu() {
    await shows "Main menu"
    press Up
    xdotool key Return
    await has_ended
    wait "$game" || broken "the game exited with $?"
    game=''
    output=$(cat game.log)
    holds -z "$output"
}

# start_desktop WIDTHxHEIGHT
start_desktop() {
    scenario "an X server starts"
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>display 2>server.log &
    server=$!
    await grep -qs . display
    DISPLAY=:$(cat display)
    export DISPLAY XDG_DATA_HOME=$work SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_PREFERRED_LOCALES=en
}
