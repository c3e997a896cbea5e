#!/usr/bin/env bash
# Usage: tests/bench/hierarchy.sh PROGRAM_FOLDER
# Times a Hierarchy on the roads in the folder that GRAPHPLAY_CORPUS names.
set -euo pipefail

program=${1:?name the folder of the programs}/hierarchy-bench
if [[ -z ${GRAPHPLAY_CORPUS:-} ]]; then
   echo 'Skipped: GRAPHPLAY_CORPUS is not set.'
   exit
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

row() { "$program" "$1" /dev/stdin "$work/cache"; }
corpus() { xzcat "$GRAPHPLAY_CORPUS/graphs/$1.xz"; }

# A square of streets with that side, of which so many in 100 are kept. Each
# lane is a vertex, and each turn an edge.
turns() {
   awk -v side="$1" -v kept="$2" 'BEGIN {
      srand(1)
      for (corner = 0; corner < side * side; corner++) {
         if (corner % side + 1 < side) street(corner, corner + 1)
         if (corner + side < side * side) street(corner, corner + side)
      }
      for (from = 1; from <= lanes; from++)
         for (way = 1; way <= ways[head[from]]; way++)
            if (head[to = leaving[head[from], way]] != tail[from])
               print from, to, int(250 + rand() * 1000)
   }
   function street(a, b) { if (rand() * 100 < kept) { lane(a, b); lane(b, a) } }
   function lane(a, b) { tail[++lanes] = a; head[lanes] = b; leaving[a, ++ways[a]] = lanes }'
}

echo '| Roads | Vertices | Dijkstra to a target | Distance | Route | Preparation' \
   '| From a cache | 1000×1000 table |'
echo '|---|--:|--:|--:|--:|--:|--:|--:|'
corpus seattle_small.txt | row Seattle
turns 48 82 | row 'Lanes and turns'
turns 70 70 | row 'Lanes and turns'
corpus bremen_time.txt | row Bremen
corpus NY.gr | row 'New York'
