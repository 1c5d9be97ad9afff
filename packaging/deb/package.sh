# Sourced by tools/package: a Debian package, which uses the system's libraries.
# shellcheck shell=bash

install_missing "${build_packages[@]}" dpkg-dev file
configure release
cmake --build --preset release --parallel "$(nproc)" --target longwatch longwatch-cli >&2
rm -f build/release/longwatch_*.deb
cpack --preset release >&2
ls "$PWD"/build/release/longwatch_*.deb
