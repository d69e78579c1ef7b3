#!/usr/bin/env bash
# A player's first two launches: the real program, in a window on an X server of its own, worked by key presses alone.
# Nothing here depends on how fast the machine is. Each step waits for the window's title, or for a file.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/harness.sh"
program=$1

for tool in Xvfb xdotool; do
    command -v $tool >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
done

server='' game='' window=''
# shellcheck disable=SC2086  # Either may not be running.
trap 'kill -KILL $game 2>/dev/null || true; kill $server || true; wait 2>/dev/null; rm -rf "$scratch"' EXIT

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

launch() {
    "$program" >game.log 2>&1 &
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

# hold KEY TENTHS: for longer at each attempt, since a starved game runs slowly.
hold() { xdotool keydown "$1" sleep "$(($2 * attempt / 10)).$(($2 * attempt % 10))" keyup "$1"; }

# The medals fall near the field's sides. A restart files the attempt's replay, and begins another in case it is needed.
fly_round_the_field() {
    for _ in 1 2; do hold Left 16 && hold Up 12 && hold Right 18 && hold Down 12; done
    press F2
    await shows Tutorial
}

# With no shot fired, points come only from medals, at 50 each.
has_four_medals() {
    local replay
    while read -r replay; do
        [[ $("$program" verify "$replay") =~ \"score\":\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 200)) && return
    done < <(find "$data" -name '*.replay')
    return 1
}

sweep() { hold Right 8 && hold Left 18; }

# Only shots end a game of Classic, and Insert is the only key held besides the arrows.
win_classic_with_the_new_key() {
    press Return Down Down Down Return
    await shows Playing
    xdotool keydown Insert
    repeat_until 90 sweep has_left Playing
    xdotool keyup Insert
    await shows Name
}

scenario "an X server starts"
Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>display 2>server.log &
server=$!
await grep -qs . display
DISPLAY=:$(cat display)
export DISPLAY XDG_DATA_HOME=$work SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_PREFERRED_LOCALES=en
data=$work/turncoat

step "the first launch offers the tutorial, whose first lesson is done by flying"
launch
press Return
await shows Tutorial
repeat_until 250 fly_round_the_field has_four_medals
press Escape
await shows Paused
press Up Return
await shows "Main menu"

step "fire is bound to Insert"
press Up Up Return
await shows Options
press Right Right Right Down Return
await shows Controls
press Down Down Down Down Down Return Insert
await stored settings 'fire = .*Insert'
press Escape Escape
await shows "Main menu"

step "a game is won with that key, and its score is signed"
press Up Up Up
win_classic_with_the_new_key
press A d a Return
await stored scores 'name = "Ada"'
await shows Results
press Escape
quit_from_the_main_menu

step "at the next launch the records have the score, which leads to its replay"
launch
press Down Down Down Return Down Return
await shows Records
press Left Left Up Return
await shows Replay
press Escape
await shows Records
press Escape Escape

step "the key still fires, and the name is offered again"
press Up Up
win_classic_with_the_new_key
# Typing puts Done in hand, wherever the last sweep left the cursor. A space at the end of a name is dropped.
press space Return
await shows Results
holds "$(grep -c 'name = "Ada"' "$data/scores.toml")" == 2
press Escape
quit_from_the_main_menu
step "done"
