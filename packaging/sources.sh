# Sourced by the scripts beside it: the libraries that a package carries, and a way to get them.
# shellcheck shell=bash

cache=${XDG_CACHE_HOME:-$HOME/.cache}/longwatch
sources=$cache/sources

if ! grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
    echo "This package is made on Debian 12, by whose sources packaging/libraries lists its files." >&2
    exit 1
fi

# Each is compiled from the source of a Debian package, by libraries/CMakeLists.txt.
declare -A compiled_libraries=(
    [sdl]=libsdl2-dev [sdl-image]=libsdl2-image-dev [sdl-ttf]=libsdl2-ttf-dev [sdl-mixer]=libsdl2-mixer-dev
    [freetype]=libfreetype-dev [harfbuzz]=libharfbuzz-dev [ogg]=libogg-dev [vorbis]=libvorbis-dev
    [zlib]=zlib1g-dev [tinyxml2]=libtinyxml2-dev [fmt]=libfmt-dev
    [boost]=libboost1.74-dev
    # Only for the tests.
    [googletest]=libgtest-dev
)
# These are only headers, which serve any system. The key is the folder in /usr/include.
declare -A header_libraries=(
    [tl]=libexpected-dev [CLI]=libcli11-dev [nlohmann]=nlohmann-json3-dev [utf8cpp]=libutfcpp-dev
    [fast_float]=libfast-float-dev [boost]=${compiled_libraries[boost]}
)

# apt_source ARGUMENT...: apt-get with lists of its own, so that the system's need no deb-src line.
apt_source() {
    apt-get -qq -o "Dir::Etc::SourceList=$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$sources/apt" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "$@" >&2
}

# Leaves each compiled library in $sources/NAME, and the others in $sources/include.
fetch_sources() {
    local name
    install_missing dpkg-dev "${header_libraries[@]}"
    mkdir -p "$sources"/{apt/partial,include}
    for name in "${!header_libraries[@]}"; do
        ln -sfn "/usr/include/$name" "$sources/include/$name"
    done
    for name in "${!compiled_libraries[@]}"; do
        [[ ! -d $sources/$name ]] || continue
        if [[ ! ${listed:-} ]]; then
            # shellcheck disable=SC2016
            apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
                sort -u >"$sources/sources.list"
            apt_source update
            local listed=yes
        fi
        echo "Fetching the source of ${compiled_libraries[$name]}" >&2
        rm -rf "$sources/download"
        mkdir "$sources/download"
        (cd "$sources/download" && apt_source source "${compiled_libraries[$name]}")
        mv "$sources"/download/*/ "$sources/$name"
    done
    rm -rf "$sources/download"
}

# copy_licences FOLDER [PACKAGE...]: of every library that the programs hold, and of these installed packages.
copy_licences() {
    local name
    mkdir -p "$1"
    for name in "${!compiled_libraries[@]}"; do
        [[ $name == googletest ]] || cp "$sources/$name/debian/copyright" "$1/$name.txt"
    done
    for name in "${header_libraries[@]}" "${@:2}"; do
        [[ $name == libboost* ]] || cp "/usr/share/doc/$name/copyright" "$1/${name%-dev}.txt"
    done
    # Debian's files give these only by their path.
    cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-3,LGPL-2.1} "$1"
}

# build_with_libraries PRESET: both programs, in build/PRESET. Sets `name`, such as longwatch-0.2.0-windows.
build_with_libraries() {
    install_missing cmake ninja-build gettext ccache
    fetch_sources
    LONGWATCH_LIBRARY_SOURCES=$sources cmake --preset "$1" >/dev/null
    cmake --build "build/$1" --parallel "$(nproc)" --target longwatch longwatch-cli >&2
    name=longwatch-$(<"build/$1/version.txt")-$1
    rm -rf "build/${name:?}" "build/$name".{zip,tar.xz}
}
