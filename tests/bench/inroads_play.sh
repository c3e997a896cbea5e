#!/bin/bash
# Times inroads-play on a pseudo-terminal of 80 by 24, so that autosave and the
# screen are included. Usage: inroads_play.sh FOLDER_OF_PROGRAMS
set -euo pipefail
PATH="$(realpath "$1"):$PATH"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export XDG_STATE_HOME=$folder TERM=xterm LC_ALL=C.UTF-8

# An input that never ends, since `script` dawdles at the end of its input.
mkfifo keys
exec 3<> keys

# Types the lines on standard input into a game; prints its microseconds.
play() {
   { cat; echo quit; } >&3
   local start=${EPOCHREALTIME/./}
   script -qec 'stty rows 24 cols 80; inroads-play town.map' /dev/null \
      <&3 > screen
   echo $((${EPOCHREALTIME/./} - start))
   rm -rf graphplay
}

# Prints the milliseconds that each of $2 steps took, of $1 microseconds.
each() {
   awk "BEGIN { printf \"%.2f ms\", $1 / $2 / 1000 }"
}

rounds=100
echo '| Town | Start and quit | A move or an undo | Listing the roads | A game with its summary |'
echo '|---|---|---|---|---|'
for locations in 27 10000 100000; do
   inroads-generate --locations $locations --seed 5 --output town.map
   roads=$(grep -c '^edge$' town.map)
   play < /dev/null > /dev/null # A warm-up.
   idle=$(play < /dev/null)
   turns=$(for _ in $(seq $rounds); do seq 19; seq 19 | sed 's/.*/undo/'; done | play)
   lists=$({ seq 19; seq $rounds | sed 's/.*/roads/'; } | play)
   game=$(seq 20 | play)
   grep -q 'The best\|That is the best' screen
   echo "| $locations locations, $roads roads | $(each "$idle" 1)" \
      "| $(each $((turns - idle)) $((rounds * 38)))" \
      "| $(each $((lists - idle)) $rounds) | $(each "$game" 1) |"
done
