#!/usr/bin/env bash
# Races maze-solve against bgl-maze, whole process against whole process, once
# their answers agree. Usage: maze_race.sh FOLDER_OF_PROGRAMS
set -euo pipefail
export LC_ALL=C
PATH="$(realpath "$1"):$PATH"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
rounds=${ROUNDS:-3}

# make_maze SIZE LONGEST_JUMP: the first random maze that has a route.
make_maze() {
   local seed=0
   until maze-generate --random --count 1 --size "$1" --max-jump "$2" \
      --seed $((++seed)) >mazes && maze-solve mazes >/dev/null; do :; done
}

# measure NAME COMMAND...: adds microseconds and kilobytes to the file NAME.log.
measure() {
   local start=${EPOCHREALTIME/./}
   # Status 1 only says that some maze has no route.
   /usr/bin/time -q -o memory -f %M "${@:2}" >"$1.out" || [ $? -eq 1 ]
   echo "$((${EPOCHREALTIME/./} - start)) $(<memory)" >>"$1.log"
}

# The median of a log, without its first run, which warms up.
median() { tail -n +2 "$1.log" | sort -n | sed -n "$(((rounds + 1) / 2))p"; }

# Both programs try directions in one order, so BFS and DFS give the same
# routes. Dijkstra may break ties otherwise; --check grades BGL's route.
check_answers() {
   if [ "$1" = dijkstra ]; then
      maze-solve mazes --cost=distance --json --check bgl.out |
         grep -q '"shortest":true'
   else
      cmp -s ours.out bgl.out
   fi || { echo "maze_race.sh: the answers differ" >&2; exit 1; }
}

# race TITLE ALGORITHM [OPTION...]
race() {
   local round
   rm -f ./*.log
   # Each program has its runs together: memory that the other has just given
   # back can be slower or quicker to get.
   for ((round = 0; round <= rounds; round++)); do
      measure ours maze-solve mazes --algo="$2" "${@:3}"
   done
   for ((round = 0; round <= rounds; round++)); do
      measure bgl bgl-maze "$2" mazes
   done
   check_answers "$2"
   echo "$(median ours) $(median bgl)" | awk -v title="$1 | $2" '{
      printf "| %s | %.2f s, %.0f MB | %.2f s, %.0f MB | %.1f× |\n",
         title, $1 / 1e6, $2 / 1e3, $3 / 1e6, $4 / 1e3, $3 / $1 }'
}

echo '| Maze | Search | maze-solve | BGL program | Faster by |'
echo '|---|---|--:|--:|--:|'
for longest in 9 2000; do
   make_maze 4000 "$longest"
   title="4000×4000, jumps 1–$longest"
   race "$title" bfs
   race "$title" dfs
   race "$title" dijkstra --cost=distance
done
maze-generate --random --count 100000 --size 8 >mazes
race '100,000 of 8×8' bfs

make_maze 10000 9
rm -f ./*.log
for ((round = 0; round <= rounds; round++)); do measure ours maze-solve mazes; done
median ours | awk '{
   printf "| 10,000×10,000, jumps 1–9 | bfs | %.2f s, %.0f MB | | |\n", $1 / 1e6, $2 / 1e3 }'

rm mazes
start=${EPOCHREALTIME/./}
for _ in {1..200}; do maze-solve </dev/null >/dev/null 2>&1; done
echo "$((${EPOCHREALTIME/./} - start))" |
   awk '{ printf "| Built-in 8×8 (mean of 200) | bfs | %.1f ms | | |\n", $1 / 200e3 }'
