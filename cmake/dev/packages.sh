# shellcheck shell=bash
# The part of ./dev that knows which packages each job needs, and installs them or says how to.

# Version 14, which is Debian 12's default, fails on std::views, and each version formats a little differently.
llvm_version=19
llvm_suffix=-$llvm_version
lists_are_fresh=false
needed_groups=()

# packages MANAGER GROUP
packages() {
    case $1:$2 in
        apt:game) echo g++ cmake ninja-build pkg-config libsdl2{,-image,-mixer,-ttf}-dev \
            lib{pugixml,tomlplusplus,cli11,fmt,minizip,utf8proc,vorbis,sodium,asio,miniupnpc}-dev zlib1g-dev \
            fonts-{play,dejavu-core,noto-cjk} libharfbuzz-bin ;;
        apt:tests) echo doctest-dev libebur128-dev xvfb xdotool ccache ;;
        apt:limits) echo python3 ;;
        apt:bench_libraries) echo lib{benchmark,bulletml,x11}-dev ;;
        apt:bench) echo chromium-bsu xauth libgl1-mesa-dri ;;
        apt:bench_web) echo chromium xauth iproute2 ;;
        apt:sounds) echo python3 fluidsynth fluid-soundfont-gm loudgain sox vorbis-tools ;;
        apt:capture) echo webp ;;
        apt:clang) echo "clang$llvm_suffix" ;;
        apt:fuzzer) echo "libclang-rt$llvm_suffix-dev" "llvm$llvm_suffix" ;;
        apt:arm64) echo g++-aarch64-linux-gnu qemu-user ;;
        apt:windows) echo g++-mingw-w64-x86-64-posix ;;
        apt:node) echo nodejs npm ;;
        apt:try_deb) echo lintian appstream desktop-file-utils ;;
        apt:try_portable) echo bubblewrap ;;
        apt:try_windows) echo wine wine64 icoutils ;;
        apt:try_web) echo chromium chromium-driver firefox-esr webkit2gtk-driver xvfb xauth iproute2 unzip pulseaudio \
            coturn ;;
        apt:try_online) echo xauth iproute2 xclip ;;
        apt:try_pictures) echo imagemagick ;;
        apt:try_clone) echo git ;;
        apt:packaging) echo dpkg-dev file ;;
        apt:formatters) echo "clang-format$llvm_suffix" black ;;
        apt:linters) echo "clang-tidy$llvm_suffix" {libclang,llvm}"$llvm_suffix"-dev shellcheck python3 flake8 mypy ;;

        dnf:game) echo gcc-c++ cmake ninja-build pkgconf SDL2{,_image,_mixer,_ttf}-devel \
            {pugixml,tomlplusplus,cli11,fmt,minizip-ng-compat,utf8proc,zlib,libvorbis}-devel \
            {libsodium,asio,miniupnpc}-devel dejavu-sans-fonts ;;
        dnf:tests) echo doctest-devel libebur128-devel xorg-x11-server-Xvfb xdotool ccache ;;
        dnf:clang) echo clang ;;
        dnf:formatters) echo clang-tools-extra black ;;
        dnf:linters) echo ShellCheck python3-flake8 python3-mypy ;;

        pacman:game) echo gcc cmake ninja pkgconf sdl2{-compat,_image,_mixer,_ttf} pugixml tomlplusplus cli11 fmt \
            minizip libutf8proc libvorbis libsodium asio miniupnpc ttf-dejavu ;;
        pacman:tests) echo doctest libebur128 xorg-server-xvfb xdotool ccache ;;
        pacman:clang) echo clang ;;
        pacman:formatters) echo clang python-black ;;
        pacman:linters) echo shellcheck flake8 mypy ;;

        brew:libraries) echo sdl3 sdl2{-compat,_image,_mixer,_ttf} pugixml tomlplusplus cli11 fmt minizip utf8proc \
            libvorbis libsodium asio miniupnpc ;;
        brew:game) echo cmake ninja pkgconf "$(packages brew libraries)" font-play font-dejavu ;;
        brew:macos) echo dylibbundler ;;
        brew:node) echo node ;;
        brew:tests) echo doctest libebur128 ccache ;;
        brew:formatters) echo clang-format black ;;
        brew:linters) echo llvm shellcheck flake8 mypy ;;

        msys2:game) echo "$msys2_prefix"-{gcc,cmake,ninja,pkgconf,SDL2{,_image,_mixer,_ttf}} \
            "$msys2_prefix"-{pugixml,tomlplusplus,cli11,fmt,minizip,libutf8proc,zlib,libvorbis,ttf-dejavu} \
            "$msys2_prefix"-{libsodium,asio,miniupnpc} ;;
        msys2:tests) echo "$msys2_prefix"-{doctest,libebur128} ;;
        msys2:clang) echo "$msys2_prefix"-clang ;;
        msys2:formatters) echo "$msys2_prefix"-{clang-tools-extra,python-black} ;;
        msys2:linters) echo "$msys2_prefix"-{python-flake8,mypy} ;;

        # pkg-config names the headers of glib for SDL2_ttf, whose package does not bring them.
        conda:newest) echo gxx cmake ninja pkg-config sdl2{,_image,_mixer,_ttf} pugixml tomlplusplus cli11 fmt \
            minizip libutf8proc zlib libvorbis libsodium asio doctest glib ;;
    esac
}
msys2_prefix=${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}

needed_packages() {
    local group
    for group in "${needed_groups[@]}"; do packages "$1" "$group"; done | tr '\n' ' ' | sed 's/ $//'
}

# The programs of a group, which can be looked for on any system. Missing libraries are left for CMake to find out.
programs() {
    case $1 in
        game) echo cmake ninja ;;
        macos) echo dylibbundler ;;
        node) echo npm ;;
        clang) llvm_tool clang++ ;;
        formatters) echo "$(llvm_tool clang-format)" black ;;
        linters) echo "$(llvm_tool clang-tidy)" shellcheck python3 flake8 mypy ;;
    esac
}

llvm_tool() {
    if have "$1-$llvm_version"; then echo "$1-$llvm_version"; else echo "$1"; fi
}

has_apt() { have apt-get && have dpkg-query; }
is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]; }
is_offered() { apt-cache show "$1" >/dev/null 2>&1; }

apt_get() {
    # Waiting for the lock rides out the updates that a machine runs by itself soon after it starts.
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@")
    if [[ $(id -u) == 0 ]]; then "${command[@]}"; else sudo "${command[@]}"; fi >&2
}

can_install() { [[ $(id -u) == 0 ]] || have sudo; }

refresh_lists() {
    # One broken source among many fails the update, yet leaves what is needed here within reach.
    $lists_are_fresh || apt_get update || say "apt-get update failed; trying with the lists as they are"
    lists_are_fresh=true
}

# Falls back on the system's default LLVM where the pinned version is not to be had.
choose_llvm() {
    local pinned=clang-format-$llvm_version default
    if is_installed $pinned || is_offered $pinned; then return; fi
    default=$(clang-format --version 2>/dev/null | sed -n 's/.*version \([0-9]*\).*/\1/p') || true
    if ((${default:-0} < llvm_version)) && can_install; then
        say "looking for $pinned"
        refresh_lists
    fi
    is_offered $pinned || llvm_suffix=
}

install_missing() {
    local package missing=()
    if [[ ${needed_groups[*]} =~ formatters|clang ]]; then choose_llvm; fi
    for package in $(needed_packages apt); do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    can_install || fail "packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
    say "installing ${missing[*]}"
    refresh_lists
    apt_get install --yes --no-install-recommends "${missing[@]}" || fail "could not install ${missing[*]}"
}

suggest_packages() {
    local line
    if [[ -n ${MSYSTEM:-} ]]; then
        line="pacman -S --needed $(needed_packages msys2)"
    elif have dnf; then
        line="sudo dnf install $(needed_packages dnf)"
    elif have pacman; then
        line="sudo pacman -S --needed $(needed_packages pacman)"
    elif have brew || [[ $OSTYPE == darwin* ]]; then
        line="brew install $(needed_packages brew)"
    else
        line="your system's equivalents of: $(needed_packages pacman)"
    fi
    say "to install what this command needs:"
    echo "    $line" >&2
    [[ $line == brew* || ${needed_groups[*]} != *game* ]] || suggest_font
}

# Only Debian, Ubuntu and Homebrew have it among their own packages. CMake looks for it in this folder.
suggest_font() {
    say "to fetch the font Play, which is not among this system's packages:"
    echo "    curl --fail --location --create-dirs --output-dir ~/.local/share/fonts --remote-name-all" \
        "https://github.com/google/fonts/raw/main/ofl/play/Play-{Regular,Bold}.ttf" >&2
}

# For a script that installs them itself.
command_needs() {
    [[ $# == 1 && $1 =~ ^(apt|dnf|pacman|brew|msys2)$ ]] || misuse "needs takes apt, dnf, pacman, brew or msys2"
    needed_groups=(game tests)
    [[ $1 == apt || $1 == brew ]] || suggest_font
    needed_packages "$1"
}

# need GROUP...
need() {
    local group program
    needed_groups=("$@")
    if has_apt; then
        install_missing
        return
    fi
    for group in "$@"; do
        for program in $(programs "$group"); do
            have "$program" && continue
            say "$program was not found"
            suggest_packages
            exit 1
        done
    done
}
