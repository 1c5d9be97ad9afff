# Sourced by tools/package: an archive that needs only what a desktop has. It runs on this system and later ones.
# shellcheck shell=bash disable=SC2154
source packaging/sources.sh

# SDL's own package brings the headers of the display and sound servers, whose libraries it loads as it runs.
install_missing g++ pkgconf libsdl2-dev libpango1.0-dev xz-utils
build_with_libraries linux
cmake --install build/linux --strip --prefix "build/$name" >/dev/null
copy_licences "build/$name/licences"
ln -s bin/longwatch "build/$name/longwatch"
tar --create --xz --owner=0 --group=0 --directory build --file "build/$name.tar.xz" "$name"
echo "$PWD/build/$name.tar.xz"
