#!/usr/bin/env bash
# Gradescope runs this once. Install what the submissions need.
set -euo pipefail
apt-get update
apt-get install -y g++
