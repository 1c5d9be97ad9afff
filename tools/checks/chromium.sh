# Sourced by the checks beside it. It makes the web package, whose folder is then $site, and lets Node drive Chromium.
# shellcheck shell=bash disable=SC2034

install_missing chromium
command -v npm >/dev/null || install_missing npm
export NODE_PATH=$PWD/build/playwright/node_modules
[[ -d $NODE_PATH ]] || npm install --silent --prefix build/playwright playwright-core
site=$(tools/package web)
