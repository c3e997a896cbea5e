#!/bin/bash
# Times cross-check on the completed starters, and on a faulty Dijkstra.
# Usage: cross_check.sh FOLDER_OF_PROGRAMS
set -euo pipefail
PATH="$(cd "$1" && pwd):$PATH"
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
# A version manager's wrapper would take longer than the program.
python=$(python3 -c 'import sys; print(sys.executable)')

# seconds STATUS KIND COMMAND...: times a check that must end with STATUS.
seconds() {
   local status=0
   /usr/bin/time -qo measured -f '%e s' cross-check "$2" -- "${@:3}" >report ||
      status=$?
   [ "$status" -eq "$1" ] || { cat report >&2 && exit 1; }
   cat measured
}

# row LABEL STATUS KIND [EDIT]: EDIT is a sed script that adds a fault.
row() {
   local language compiled interpreted
   for language in cpp py; do
      sed "/Your search goes here/r $root/tests/cross_check/solutions/$3.$language.txt" \
         "$root/data/starters/$3.$language" | sed "${4:-}" >"mine.$language"
   done
   c++ -std=c++17 -O2 -include queue mine.cpp
   compiled=$(seconds "$2" "$3" ./a.out)
   interpreted=$(seconds "$2" "$3" "$python" mine.py)
   echo "| $1 | $compiled | $interpreted |"
}

echo '| cross-check | C++ | Python |'
echo '|---|--:|--:|'
for kind in dijkstra maze inroads; do
   row "A right \`$kind\`" 0 "$kind"
done
row 'A Dijkstra that never lowers a distance' 1 dijkstra \
   's/ || sum < distance\[edge.to\]//; s/ or length + weight < distance\[end\]//'
row 'A Dijkstra that hangs on a cycle of weight 0' 1 dijkstra \
   '/vertex. = true/d; s/sum < distance/sum <= distance/; s/weight < distance/weight <= distance/'
