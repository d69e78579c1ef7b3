#!/usr/bin/env bash
# The .deb's dependencies, on the Debian that built it and each later one. apt only pretends to install it, on a system
# that has nothing, and keeps its lists in a scratch folder.
# shellcheck source=tests/tooling/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tooling/harness.sh"
package=$(realpath "$1")

builder=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
case $builder in
    bookworm) releases=(bookworm trixie) ;;
    trixie) releases=(trixie) ;;
    *)
        echo "Skipped: only a .deb from Debian 12 or 13 is tried against Debian's lists, and this is $builder."
        exit 0
        ;;
esac

title="this machine's apt names a mirror of Debian"
# shellcheck disable=SC2016  # apt expands it.
find_mirror() { apt-get indextargets --format '$(REPO_URI)' 'Component: main' "$@" | sed -n 1p; }
mirror=$(find_mirror 'Label: Debian')
# Labels are known only once the system's own lists have been fetched.
[[ -n $mirror ]] || mirror=$(find_mirror --no-release-info "Release: $builder")
holds -n "$mirror"

private_apt() {
    apt-get -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=/dev/null -o Dir::State="$work" \
        -o Dir::State::status="$work/status" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

for release in "${releases[@]}"; do
    scenario "its dependencies resolve on $release"
    echo "$SECONDS s: $title"
    mkdir -p lists/partial
    : >status
    write sources.list "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main"
    exits 0 private_apt update --error-on=any
    exits 0 private_apt install --simulate --no-install-recommends "$package"
    says "Inst turncoat "
    says "Inst libsdl2-2.0-0 "
done
