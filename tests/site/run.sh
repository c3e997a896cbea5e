#!/usr/bin/env bash
# Usage: tests/site/run.sh BUILD_FOLDER [BOOST_TEST_ARGUMENT...]
# Builds the site and tests it in Chromium, Firefox and WebKit, against the
# programs of a folder in which `tools/run.sh test` has run.
set -euo pipefail
run=$(dirname "$0")/../../tools/run.sh
build=$(realpath "$1")

"$run" packages browsers
GRAPHPLAY_BUILD_DIR=$build "$run" site

# Debian has no geckodriver.
PATH=$PATH:$build/geckodriver/bin
if ! command -v geckodriver >/dev/null; then
   "$(type -P micromamba mamba conda | sed -n 1p)" create --yes --quiet \
      --prefix "$build/geckodriver" --override-channels --channel conda-forge \
      geckodriver
fi

cmake --build "$build" --target site_tests
GRAPHPLAY_SITE=$build/site "$build/tests/bin/site_tests" "${@:2}"
