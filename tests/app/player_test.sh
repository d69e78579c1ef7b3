#!/usr/bin/env bash
# A player's first two launches: the real program, in a window on an X server of its own, worked by key presses alone.
# shellcheck source=tests/tooling/desktop.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/desktop.sh"
program=$1

for tool in Xvfb xdotool; do
    command -v $tool >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
done

# hold KEY TENTHS: for longer at each attempt, since a starved game runs slowly.
hold() { xdotool keydown "$1" sleep "$(($2 * attempt / 10)).$(($2 * attempt % 10))" keyup "$1"; }

# The medals fall near the field's sides. A restart files the attempt's replay, and begins another in case it is needed.
fly_round_the_field() {
    for _ in 1 2; do hold Left 16 && hold Up 12 && hold Right 18 && hold Down 12; done
    press F2
    await shows Tutorial
}

# With no shot fired, points come only from medals, at 5 each.
has_four_medals() {
    local replay
    while read -r replay; do
        [[ $("$program" verify "$replay") =~ \"score\":\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 20)) && return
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

start_desktop 640x480
data=$work/turncoat

step "the first launch offers the tutorial, whose first lesson is done by flying"
launch "$program"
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
launch "$program"
press Down Down Down Down Down Return Down Return
await shows Records
press Up Return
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
