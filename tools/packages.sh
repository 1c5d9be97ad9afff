# Sourced by the scripts in tools/: the packages that each job needs, a way to get them, and the compiler.
# shellcheck shell=bash disable=SC2034

# Packages go by their Debian names.
build_packages=(
    g++ cmake ninja-build pkgconf gettext
    libfmt-dev libexpected-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev libfast-float-dev
    libtinyxml2-dev libboost-serialization-dev libboost-locale-dev zlib1g-dev
    libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev libpango1.0-dev libvorbis-dev
)
test_packages=(ccache libgtest-dev libgmock-dev librapidcheck-dev python3 python3-polib)
clang_packages=(clang-19 libclang-rt-19-dev)
bench_packages=(libbenchmark-dev python3)
lint_packages=(clang-format-19 clang-tidy-22 flake8 mypy python3-numpy libbenchmark-dev)

# Debian's name, and then Fedora's and Arch's. A package that is not here has one name everywhere.
declare -A other_names=(
    [g++]='gcc-c++ gcc'
    [ninja-build]='ninja-build ninja'
    [pkgconf]='pkgconf-pkg-config pkgconf'
    [libfmt-dev]='fmt-devel fmt'
    [libexpected-dev]='expected-devel tl-expected'
    [libcli11-dev]='cli11-devel cli11'
    [nlohmann-json3-dev]='json-devel nlohmann-json'
    [libtinyxml2-dev]='tinyxml2-devel tinyxml2'
    [libboost-serialization-dev]='boost-devel boost'
    [libboost-locale-dev]='boost-devel boost'
    [libutfcpp-dev]='utf8cpp-devel utf8cpp'
    [libfast-float-dev]='fast_float-devel fast_float'
    [python3-polib]='python3-polib python-polib'
    [zlib1g-dev]='zlib-devel zlib'
    [libsdl2-dev]='SDL2-devel sdl2-compat'
    [libsdl2-ttf-dev]='SDL2_ttf-devel sdl2_ttf'
    [libsdl2-image-dev]='SDL2_image-devel sdl2_image'
    [libsdl2-mixer-dev]='SDL2_mixer-devel sdl2_mixer'
    [libpango1.0-dev]='pango-devel pango'
    [libvorbis-dev]='libvorbis-devel libvorbis'
    [libgtest-dev]='gtest-devel gtest'
    [libgmock-dev]='gmock-devel gtest'
    [librapidcheck-dev]='rapidcheck-devel rapidcheck'
    [libbenchmark-dev]='google-benchmark-devel benchmark'
    [flake8]='python3-flake8 python-flake8'
    [mypy]='python3-mypy mypy'
    [python3]='python3 python'
    [python3-numpy]='python3-numpy python-numpy'
)

package_manager() {
    local manager
    for manager in apt-get dnf pacman; do
        command -v "$manager" >/dev/null && echo "$manager" && return
    done
    echo none
}

# local_name MANAGER PACKAGE
local_name() {
    local names=${other_names[$2]:-$2}
    case $1 in
        dnf) echo "${names% *}" ;;
        pacman) echo "${names#* }" ;;
        *) echo "$2" ;;
    esac
}

# is_installed MANAGER NAME
is_installed() {
    case $1 in
        apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$2" 2>/dev/null) == installed* ]] ;;
        dnf) rpm --query --whatprovides "$2" &>/dev/null ;;
        pacman) pacman --deptest "$2" &>/dev/null ;;
    esac
}

# install_missing PACKAGE...: installs those that are not installed, with sudo unless run as root.
install_missing() {
    local manager package missing=() install=() as_root=()
    manager=$(package_manager)
    case $manager in
        apt-get) install=(env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends) ;;
        dnf) install=(dnf install -y) ;;
        pacman) install=(pacman -S --needed --noconfirm) ;;
        *) echo "There is no apt-get, dnf or pacman. Going on as if these Debian packages were here: $*" >&2 && return ;;
    esac
    for package in "$@"; do
        package=$(local_name "$manager" "$package")
        is_installed "$manager" "$package" || [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: ${install[*]} ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    [[ $manager != apt-get ]] || "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" "${install[@]}" "${missing[@]}" >&2
}

# configure PRESET [CMAKE FLAG...]: with the compiler that CXX names, or else the one that the preset last had.
configure() {
    local compiler=${CXX:-} cache=build/$1/CMakeCache.txt fresh=()
    # Debian 12's own clang is 14, which lacks parts of C++20.
    if [[ $compiler == clang++ ]] && grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
        compiler=clang++-19
    fi
    if [[ $compiler == clang++* ]] && ! command -v "$compiler" >/dev/null; then
        install_missing "${compiler/++/}"
    fi
    # CMake reads CXX only when it makes a build folder.
    if [[ $compiler && -f $cache ]] && ! grep -qxF "CMAKE_CXX_COMPILER:FILEPATH=$(command -v "$compiler")" "$cache"; then
        fresh=(--fresh)
    fi
    CXX=$compiler cmake "${fresh[@]}" --preset "$@" >/dev/null
}
