#!/usr/bin/env bash
# Builds and runs the benchmarks, printing Markdown tables. Leave the machine
# idle meanwhile.
#
#    tests/bench/run.sh [searches | tasks | NAME of a script here]...
#
# The searches and the tasks include the New York roads if GRAPHPLAY_CORPUS is
# set. Regular expressions choose among their rows:
#
#    CASES='filter: BFS' GRAPHS=hubs LIBRARIES=BGL tests/bench/run.sh searches
set -euo pipefail
here=$(dirname "$(realpath "$0")")
build=${GRAPHPLAY_BUILD_DIR:-$here/../../build-release}

"$here/../../tools/run.sh" packages build test bench
cmake -S "$here/../.." -B "$build" --preset release --log-level=NOTICE >&2
cmake --build "$build" --target benchmarks >&2

# Runs a benchmark program on each family of graphs that GRAPHS chooses.
race() {
   local program=$1 family
   shift
   echo '| Case | Graph | graphplay | Peer | Which | Faster by |'
   echo '|---|---|--:|--:|---|--:|'
   for family; do
      [[ $family =~ ${GRAPHS:-.} ]] || continue
      case $family in
         roads) [[ -z ${GRAPHPLAY_CORPUS:-} ]] || "$build/bin/$program" roads \
            <(xzcat "$GRAPHPLAY_CORPUS/graphs/NY.gr.xz") ;;
         astar) [[ -z ${GRAPHPLAY_CORPUS:-} ]] || "$build/bin/$program" astar \
            "$GRAPHPLAY_CORPUS/grids/maze512-32-9.map" ;;
         *) "$build/bin/$program" "$family" ;;
      esac
   done
}

(($#)) || set -- searches tasks grids hierarchy \
   maze_race maze_tools generators cross_check mutants graph_search watching \
   inroads_play browser_clicks inroads_solve \
   inroads_puzzles inroads_hubs site
for name; do
   printf '\n## %s\n\n' "$name"
   case $name in
      searches) race search-bench roads hubs:300000:5 grid:1500 {uniform,rmat}:20:16 \
         undirected-{uniform,rmat}:{20:16,21:4,16:64} small:{30:90,30:240,100:250} ;;
      tasks) race task-bench roads hubs:{700000:5,100000:10,2000000:2} grid:1500 \
         states astar ;;
      grids) "$build/bin/grid-bench" "${GRAPHPLAY_CORPUS:?}"/grids/*.map ;;
      mutants) python3 "$here/mutants.py" "$build/bin" ;;
      *) bash "$here/$name.sh" "$build/bin" ;;
   esac
done
