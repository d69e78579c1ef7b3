#!/usr/bin/env bash
# The .deb, installed on this machine for real and then removed.
# shellcheck source=tests/packages/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

as_player=(env HOME="$work")
if ((EUID == 0)); then
    chmod -R a+rwX "$scratch"
    as_player=(setpriv --reuid nobody --regid nogroup --clear-groups "${as_player[@]}")
fi
data=$work/turncoat

step "lintian finds no error"
exits 0 lintian --fail-on error --no-cfg "$package"

step "it names the libraries that it needs"
exits 0 dpkg-deb --field "$package" Depends
for library in libsdl2-2 libsdl2-{image,mixer,ttf} libpugixml libminizip libvorbisfile; do says "$library"; done

step "it installs"
if dpkg-query --status turncoat &>/dev/null; then broken "turncoat is installed already, and this test would remove it"; fi
tidy_up() { as_root dpkg --purge turncoat >/dev/null; }
# Slim systems leave out manual pages unless they are told otherwise.
exits 0 as_root dpkg --path-include='*' --install "$package"
mapfile -t installed < <(dpkg-query --listfiles turncoat | grep -i turncoat)

step "a desktop can list it"
exits 0 desktop-file-validate /usr/share/applications/turncoat.desktop
holds -f /usr/share/icons/hicolor/256x256/apps/turncoat.png
# With no home page to name, it has that one warning.
output=$(appstreamcli validate --no-net --no-color /usr/share/metainfo/*.turncoat.*.xml | grep '^[EW]:' | grep -v url-homepage) || true
holds -z "$output"
exits 0 appstreamcli convert /usr/share/metainfo/*.turncoat.*.xml converted.yml
names_licences /usr/share/doc/turncoat/copyright "${built_in[@]}"

step "the manual page has every command and option"
manual=$(zcat /usr/share/man/man6/turncoat.6.gz | sed 's/\\-/-/g')
for command in '' $(/usr/bin/turncoat --help | sed -n '/^Subcommands/I,$ s/^  \([a-z]*\) .*/\1/p'); do
    # shellcheck disable=SC2086  # The first is no word at all.
    for word in "turncoat $command" $(/usr/bin/turncoat $command --help | grep -o -- '--[a-z-]*'); do
        [[ $manual == *"$word"* ]] || broken "it lacks $word"
    done
done

step "an ordinary user plays it from another folder"
plays deb "${as_player[@]}" env --chdir=/ PATH=/usr/bin turncoat
holds "$(stat --format %u "$data/progress.toml")" -ne 0
verifies_the_kept_replays "${as_player[@]}" /usr/bin/turncoat
step "it flies an Expedition"
flies_an_expedition deb "${as_player[@]}" /usr/bin/turncoat

step "it uninstalls, and leaves only the player's own files"
exits 0 as_root dpkg --remove turncoat
for path in "${installed[@]}"; do holds ! -e "$path"; done
holds -f "$data/progress.toml"
