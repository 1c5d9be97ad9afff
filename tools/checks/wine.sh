# Sourced by the checks beside it. It makes the Windows package, unzips it, and leaves in $on_wine a command for each
# of its programs.
# shellcheck shell=bash

install_missing wine wine64 unzip
export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
on_wine=$PWD/build/on-wine
zip=$(tools/package windows)
rm -rf "$on_wine"
mkdir -p "$on_wine"
unzip -q "$zip" -d "$on_wine/Spiele für Zoë и Юрий"
for program in longwatch longwatch-cli; do
    # With that signal ignored, a limit on the size of files looks like a full disk.
    printf '#!/bin/sh\ntrap "" XFSZ\nexec wine "%s" "$@"\n' "$on_wine"/*/*/$program.exe >"$on_wine/$program"
    chmod +x "$on_wine/$program"
done
wineboot 2>/dev/null
