# Sourced by the scripts in this folder: the Debian 12 packages that each job needs, and a way to get them.
# shellcheck shell=bash disable=SC2034

build_packages=(
    g++ cmake ninja-build pkg-config
    libfmt-dev libexpected-dev libcli11-dev nlohmann-json3-dev
    libtinyxml2-dev libboost-serialization-dev zlib1g-dev
    libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev libpango1.0-dev
)
test_packages=(ccache libgtest-dev libgmock-dev librapidcheck-dev python3)
clang_packages=(clang-19 libclang-rt-19-dev)
bench_packages=(libbenchmark-dev python3)
lint_packages=(clang-format-19 clang-tidy-19 libbenchmark-dev)

# install_missing PACKAGE...: installs those that are not installed, with sudo unless run as root.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Going on as if it had these packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
