# Sourced by tools/package: a zip for 64-bit Windows.
# shellcheck shell=bash disable=SC2154
source packaging/sources.sh

install_missing g++-mingw-w64-x86-64-posix librsvg2-bin icoutils zip
if [[ data/icon.svg -nt build/windows/longwatch.ico ]]; then
    mkdir -p build/windows
    for side in 16 32 48 256; do
        rsvg-convert --width $side --output build/windows/icon-$side.png data/icon.svg
    done
    icotool --create --output build/windows/longwatch.ico build/windows/icon-{16,32,48}.png --raw build/windows/icon-256.png
fi
build_with_libraries windows
cmake --install build/windows --strip --prefix "build/$name" >/dev/null
copy_licences "build/$name/licences" mingw-w64-common gcc-mingw-w64-base
(cd build && zip --quiet --recurse-paths "$name.zip" "$name")
echo "$PWD/build/$name.zip"
