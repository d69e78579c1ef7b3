# shellcheck shell=bash disable=SC2034,SC2154  # The test sets data, and uses package.
# What the tests of the packages share. Each takes its package, and leaves a screenshot in build/packages.
# shellcheck source=tests/tooling/desktop.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/desktop.sh"

package=$(realpath "$1")
pictures=$root/build/packages
mkdir -p "$pictures"
start_desktop 1280x720

# names_licences FOLDER_OR_FILE NAME...
names_licences() {
    local name
    for name in "${@:2}"; do grep -rqi -- "$name" "$1" || broken "no licence speaks of $name"; done
}
built_in=(Turncoat 'Open Font License' DejaVu 'Noto Sans CJK' FluidR3 CLI11 toml fmt utf8proc libsodium asio miniupnp)
built_in_statically=("${built_in[@]}" SDL_image SDL_mixer SDL_ttf FreeType pugixml zlib vorbis ogg)

# plays PICTURE COMMAND...: a first launch, from the offer of the tutorial to quitting.
plays() {
    launch "${@:2}"
    press Return
    await shows Tutorial
    xdotool keydown z sleep 3
    press Left
    xdotool keyup z
    cp "$data"/screenshots/*.png "$pictures/$1.png"
    # A frame with no art in it packs into a few kilobytes.
    holds "$(stat --format %s "$pictures/$1.png")" -gt 200000
    press Escape
    await shows Paused
    press Up Return
    quit_from_the_main_menu
    stored progress 'tutorial_offered = true' || broken "the progress was not saved in $data"
    holds -n "$(find "$data" -name '*.replay')"
}

# verifies_the_kept_replays COMMAND...
verifies_the_kept_replays() {
    local replay
    for replay in "$root"/tests/kept/*.replay; do
        cp "$replay" "$work/kept.replay"
        exits 0 "$@" verify kept.replay
        says "\"hash\": \"$(sed -n 's/^hash //p' "${replay%.replay}.txt")\""
    done
}

# flies_an_expedition PICTURE COMMAND...: from the package's own assets to a win, and a picture of it under way.
flies_an_expedition() {
    exits 0 "${@:2}" sim --mode expedition --pilot expert --difficulty easy
    says '"result": "cleared", "stage": 15'
    exits 0 "${@:2}" sim --mode expedition --pilot expert --difficulty easy --ticks 13000 --screenshot expedition.png
    cp expedition.png "$pictures/$1-expedition.png"
    holds "$(stat --format %s expedition.png)" -gt 200000
}

# decodes_every_kind_of_picture COMMAND...: the packages are built on other decoders than the tests are.
decodes_every_kind_of_picture() {
    cp -r "$root/tests/packages/pictures" "$work/kinds"
    exits 0 "$@" preview kinds/sheet.tmx --png kinds.png
    exits 0 compare -channel RGBA -metric AE -fuzz 3% kinds.png kinds/expected.png null:
}
