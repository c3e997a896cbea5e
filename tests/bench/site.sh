#!/usr/bin/env bash
# Builds the site, and times it in Chromium.
# Usage: site.sh PROGRAM_FOLDER
set -euo pipefail
here=$(dirname "$0")
build=$(realpath "$1/..")

GRAPHPLAY_BUILD_DIR=$build "$here/../../tools/run.sh" site
python3 "$here/site_times.py" "$build/bin" "$build/site"
