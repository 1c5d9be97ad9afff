# Sourced by tools/package: a folder for any static host.
# shellcheck shell=bash disable=SC2154
source packaging/sources.sh

# Debian's Emscripten is too old for C++20.
emscripten=$cache/emscripten
if [[ ! -d $emscripten ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Emscripten comes from conda-forge, which takes micromamba. Put it on the PATH." >&2
        exit 1
    fi
    micromamba create -q -y -p "$emscripten" -c conda-forge emscripten=4.0.9 >&2
fi
export EMSCRIPTEN_ROOT=$emscripten/lib/emscripten-4.0.9 PATH=$emscripten/bin:$PATH

install_missing python3
build_with_libraries web
packaging/web/bundle build/web "build/$name"
copy_licences "build/$name/licences"
cp LICENSE "build/$name/licences/longwatch.txt"
cp data/CREDITS.md "build/$name/licences"
for part in fonts music; do
    cp data/$part/LICENSE "build/$name/licences/$part.txt"
done
for file in LICENSE system/lib/{libc/musl/COPYRIGHT,libcxx/LICENSE.TXT}; do
    cat "$EMSCRIPTEN_ROOT/$file"
done >"build/$name/licences/emscripten.txt"
echo "$PWD/build/$name"
