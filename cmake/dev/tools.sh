# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that installs, under build/tools, the few tools that Debian lacks or has too old.

# conda_tool NAME VERSION
conda_tool() {
    local prefix=$root/build/tools/$1
    [[ -e $prefix/installed-$2 ]] && return
    say "installing $1 $2 from conda-forge"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1=$2" >&2 ||
        fail "could not install $1"
    : >"$prefix/installed-$2"
}

# node_tool NAME VERSION
node_tool() {
    local prefix=$root/build/tools/$1
    [[ -e $prefix/installed-$2 ]] && return
    have npm || need node
    say "installing $1 $2 with npm"
    npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$prefix" "$1@$2" >&2 ||
        fail "could not install $1"
    : >"$prefix/installed-$2"
}
