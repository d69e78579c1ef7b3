#!/usr/bin/env bash
# The zip for Windows, under Wine.
# shellcheck source=tests/packages/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

unset SDL_VIDEODRIVER
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d' LC_ALL=C.UTF-8
tidy_up() { wineserver --kill || true; }

step "it unpacks into one folder, and needs only the system's DLLs"
cmake -E tar xf "$package"
mv "$(basename "$package" .zip)" Παιχνίδια
exe=Παιχνίδια/turncoat.exe
output=$(x86_64-w64-mingw32-objdump --private-headers "$exe" | grep -E 'DLL Name|^Subsystem')
says "Windows GUI"
for bundled in SDL libgcc libstdc pthread; do never_says "$bundled"; done
names_licences Παιχνίδια/licences "${built_in_statically[@]}" mingw

step "it has an icon, a version and a manifest"
exits 0 wrestool --list "$exe"
for resource in group_icon version; do says "type=$resource"; done
exits 0 wrestool --extract --raw --type=24 "$exe"
says ">UTF-8</activeCodePage>"
says "PerMonitorV2"

step "its commands print into a pipe, and into a console"
wineboot --init &>boot.txt
exits 0 wine "$exe" --version
says "turncoat "
exits 1 wine "$exe" verify λείπει.replay
says "λείπει.replay"
# Wine makes a console of the terminal that script gives it.
exits 0 script --quiet --return --command "wine cmd /c start /b /wait 'Παιχνίδια\\turncoat.exe' --help" /dev/null
output=$(sed -E 's/\x1b\[[?0-9]*[a-zA-Z]//g' <<<"$output" | tr '[:upper:]' '[:lower:]')
says "subcommands"

step "it plays, and saves under a folder with a Greek name"
data=$WINEPREFIX/drive_c/Ελένη/Turncoat
mkdir "${data%/*}"
plays windows wine cmd /c 'set APPDATA=C:\Ελένη&&' start /b /wait 'Παιχνίδια\turncoat.exe'

step "it verifies the kept replays, and starts a mod"
verifies_the_kept_replays wine "$exe"

step "it flies an Expedition"
flies_an_expedition windows wine "$exe"
exits 0 wine "$exe" new στόλος
exits 0 wine "$exe" pack στόλος στόλος.zip
exits 0 wine "$exe" sim --mod στόλος.zip --ticks 60

step "it takes a path that starts with a slash for a path"
exits 0 wine "$exe" check "$work/στόλος"

step "it decodes every kind of picture"
decodes_every_kind_of_picture wine "$exe"
