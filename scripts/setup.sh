# shellcheck shell=bash disable=SC2034
# Shared by the scripts: finds Rust, installs missing system packages, and chooses the build folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Outside the checkout, so that every clone shares one build of Bevy.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/glassbox/target}

has_command() { command -v "$1" >/dev/null; }
has_headers() { pkg-config --exists "$1" 2>/dev/null; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1" >/dev/null; }
has_driver() { compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null; }

# A check, its argument, and the package that satisfies it for apt, dnf and pacman.
to_play=(
    "has_command cc build-essential gcc base-devel"
    "has_command pkg-config pkg-config pkgconf-pkg-config pkgconf"
    "has_headers alsa libasound2-dev alsa-lib-devel alsa-lib"
    "has_headers libudev libudev-dev systemd-devel systemd-libs"
    "has_library libvulkan.so.1 libvulkan1 vulkan-loader vulkan-icd-loader"
    "has_driver - mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast"
    "has_library libxkbcommon-x11.so.0 libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11"
    "has_library libX11-xcb.so.1 libx11-xcb1 libX11-xcb libx11"
    "has_library libXcursor.so.1 libxcursor1 libXcursor libxcursor"
    "has_library libXi.so.6 libxi6 libXi libxi"
    "has_library libXrandr.so.2 libxrandr2 libXrandr libxrandr"
)
to_test=(
    "${to_play[@]}"
    "has_command xvfb-run xvfb xorg-x11-server-Xvfb xorg-server-xvfb"
    "has_command xauth xauth xorg-x11-xauth xorg-xauth"
    "has_command xdotool xdotool xdotool xdotool"
    "has_command python3 python3 python3 python"
    "has_command ps procps procps-ng procps-ng"
)

to_script=("has_command node nodejs nodejs nodejs" "has_command npm npm npm npm")

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

need_rust() {
    has_command cargo || PATH=$PATH:$HOME/.cargo/bin
    has_command cargo || fail "Glassbox needs Rust 1.95 or newer. Install it from https://rustup.rs and run this again."
}

# Takes rows of the tables above. Other systems than Linux need nothing but Rust.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    local column=0 install="" missing=() row fields
    if has_command apt-get; then
        install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq"
    elif has_command dnf; then
        column=1 install="dnf install -y"
    elif has_command pacman; then
        column=2 install="pacman -S --needed --noconfirm"
    fi
    for row in "$@"; do
        read -ra fields <<<"$row"
        "${fields[0]}" "${fields[1]}" || missing+=("${fields[column + 2]}")
    done
    ((${#missing[@]})) || return 0
    if [[ -z $install ]]; then
        echo "If the build or the window fails, install your system's equivalents of Debian's ${missing[*]}." >&2
        return 0
    fi

    install="$install ${missing[*]}"
    echo "Installing system packages: ${missing[*]}" >&2
    if ((EUID == 0)); then
        sh -c "$install" >&2 </dev/null && return 0
    elif has_command sudo && { [[ -t 0 ]] || sudo -n true 2>/dev/null; }; then
        sudo sh -c "$install" >&2 </dev/null && return 0
    fi
    fail "They could not be installed. Run this as root, then try again:" "    $install"
}

# Whether dist holds a small build of the page, made since the sources last changed.
is_built_small() {
    grep -qs 'data-size="small"' dist/index.html &&
        [[ -z $(find Cargo.* build.rs src assets web -path web/node_modules -prune -o -path web/tests -prune -o -type f -newer dist/index.html -print) ]]
}
