#!/usr/bin/env bash
# The .tar.gz, where neither the checkout nor any library of the game can be reached.
# shellcheck source=tests/packages/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

step "it unpacks into one folder, and needs only the C library"
mkdir "jeux vidéo à moi" bin
tar --extract --file "$package" --directory "jeux vidéo à moi"
folder=$work/jeux\ vidéo\ à\ moi/$(basename "$package" .tar.gz)
output=$(readelf --dynamic "$folder/turncoat" | grep NEEDED | grep -Ev 'lib[cm]\.so|ld-linux') || true
holds -z "$output"
names_licences "$folder/licences" "${built_in_statically[@]}"

bare=(bwrap --die-with-parent --dev-bind / / --tmpfs "$root")
for library in /usr/lib/*/lib{SDL2,pugixml,minizip,fmt,toml}*.so*; do
    [[ -L $library || ! -e $library ]] || bare+=(--ro-bind /dev/null "$library")
done
exits 1 "${bare[@]}" test -e "$root/dev"

step "it plays from a path with spaces and accents"
data=$work/turncoat
plays portable "${bare[@]}" "$folder/turncoat"

step "it plays through a symlink"
ln -s "$folder/turncoat" bin/shooter
data=$work/données
plays portable "${bare[@]}" bin/shooter --data-dir données

step "it verifies the kept replays, and starts a mod"
verifies_the_kept_replays "${bare[@]}" bin/shooter

step "it flies an Expedition"
flies_an_expedition portable "${bare[@]}" bin/shooter
exits 0 "${bare[@]}" bin/shooter new armada
exits 0 "${bare[@]}" bin/shooter check armada

step "it decodes every kind of picture"
decodes_every_kind_of_picture "${bare[@]}" bin/shooter
