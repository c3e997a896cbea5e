#!/usr/bin/env bash
# Usage: tests/install/run.sh BUILD_FOLDER
# Checks, from outside the checkout, what strangers get: the installed files,
# the .deb, the archive of cross-check, and the library through find_package and
# through FetchContent.
# It is for Debian and Ubuntu. The folder must hold a finished build without
# sanitizers.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
build=$(realpath "${1:?name the build folder}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
prefix="$work/moved prefix"
export XDG_STATE_HOME=$work/state

fail() { echo "install test: $*" >&2; exit 1; }
expect() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"; }
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2; fail "$*"; }; }

install_and_move() {
   quietly cmake --install "$build" --prefix "$work/prefix"
   mv "$work/prefix" "$prefix"
   if grep -rlF -e "$build/" -e "$root/" "$prefix" || find "$prefix" -type l | grep .; then
      fail "those installed files lead back to the checkout or the build"
   fi
}

check_programs() (
   PATH=$prefix/bin:$PATH
   for main in "$root"/tools/*/main.cpp; do
      program=$(basename "$(dirname "$main")")
      expect "$(command -v "$program")" "$prefix"
      expect "$(<"$prefix/share/man/man1/$program.1")" '\-\-version'
      quietly bash -n "$prefix/share/bash-completion/completions/$program"
   done
   expect "$(maze-solve --draw maze.png </dev/null 2>/dev/null)" \
      'S SE NE NW SW N E S E SW NW SE NE SW E E'
   expect "$(file maze.png)" 'PNG image'
   expect "$(echo new level 1 | maze-play)" 'Level 1'
   expect "$(seq 20 | inroads-play --json)" '"turn":20'
   expect "$(graph-search "$prefix/share/graphplay/graphs/flights.dot" \
      --from Oslo --to Lisbon --json)" '"found":true'
)

check_headers() {
   local named
   find "$prefix/include" -name '*.hpp' -print0 |
      xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
         g++ -std=c++20 -fsyntax-only -I "$prefix/include" -x c++ ||
      fail "an installed header does not compile by itself"
   if (cd "$prefix/include" && find graphplay -mindepth 2 -type d) |
      grep -Ev '^graphplay/[a-z]+/detail(/[a-z]+)?$'; then
      fail "those folders should not be installed"
   fi
   grep -rhoE 'graphplay/[a-z_/]+\.hpp' "$root"/{README.md,docs/{library,routes,grids}.md} |
      while read -r named; do
         [[ -f $prefix/include/$named ]] || fail "$named is not installed"
      done
}

check_searches_need_nothing_else() {
   awk '/^```$/ && inside { exit } inside; /^```cpp$/ { inside = 1 }' \
      "$root/README.md" >main.cpp
   quietly g++ -std=c++20 -I "$root/lib" main.cpp
   expect "$(./a.out)" '3 stops, 7 km'
   quietly g++ -std=c++20 -I "$root/lib" -M main.cpp \
      "$root"/lib/graphplay/search/*.hpp
   if grep -E '/(boost|fmt)/' "$work/log"; then
      fail "the searches include those headers of other libraries"
   fi
}

# Builds the project in consumer/, with CMake arguments, into the folder $1.
build_consumer() {
   quietly cmake -S consumer -B "$1" -G Ninja -DCMAKE_BUILD_TYPE=None "${@:2}"
   quietly cmake --build "$1"
   expect "$("$1/shortest")" '0 1 2 costs 7'
}

check_find_package() {
   build_consumer found "-DCMAKE_PREFIX_PATH=$prefix"
   expect "$(found/count_arcs)" '2 arcs'
}

check_fetch_content() {
   mkdir repository
   cp -r "$root"/{CMakeLists.txt,lib,viz,tools,tests} repository
   quietly git -C repository init --initial-branch=main
   quietly git -C repository add .
   quietly git -C repository -c user.name=test -c user.email=test@localhost \
      commit -m Snapshot
   build_consumer fetched "-DREPOSITORY=file://$work/repository" \
      -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
   if grep -E 'graphplay_tools|_tests' fetched/build.ninja; then
      fail "FetchContent builds more than the library"
   fi
}

check_debian_package() {
   quietly cpack -G DEB --config "$build/CPackConfig.cmake" -B "$work/deb"
   for needed in graphviz neato libedit libcgraph libstdc++ libboost-dev libfmt-dev; do
      expect "$(dpkg-deb --field deb/*.deb Depends Recommends)" "$needed"
   done
   expect "$(dpkg-deb --contents deb/*.deb)" ./usr/bin/inroads-play
}

check_portable_cross_check() {
   quietly cpack -G TGZ --config "$build/CPackConfig.cmake" -B "$work/tgz"
   mkdir bare
   tar -xzf tgz/cross-check-*.tar.gz -C bare --strip-components=1
   expect "$(file bare/cross-check)" 'statically linked'
   [[ -x bare/course/gradescope/run_autograder && -f bare/starters/Bfs.java ]] ||
      fail "the archive lacks the course's files"
   expect "$(bare/cross-check maze -- "$prefix/bin/maze-solve")" 'Passed 120'
}

cp -r "$here/consumer" .
for step in install_and_move check_programs check_headers \
   check_searches_need_nothing_else check_find_package \
   check_fetch_content check_debian_package check_portable_cross_check; do
   $step
   echo "passed: $step"
done
