#!/usr/bin/env bash
# Installs what a job needs, builds it and runs it. Only the job itself reads
# standard input or writes to standard output.
#
# It must run on macOS, whose bash 3.2 takes an empty array for an unset one.
set -eo pipefail

script=${BASH_SOURCE[0]}
while [[ -L $script ]]; do
   target=$(readlink "$script")
   [[ $target == /* ]] || target=$(dirname "$script")/$target
   script=$target
done
root=$(CDPATH='' cd -P "$(dirname "$script")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
build=${GRAPHPLAY_BUILD_DIR:-$root/build}
read -ra cmake_arguments <<<"${GRAPHPLAY_CMAKE_ARGS:-}"

if [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
   # Homebrew keeps its libedit, which is newer than the system's, out of sight.
   homebrew=$(brew --prefix)
   export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$homebrew/opt/libedit:$homebrew
fi

say() { echo "run.sh: $*" >&2; }
fail() { say "$@"; exit 2; }

programs() {
   local main
   for main in "$root"/tools/*/main.cpp; do
      basename "$(dirname "$main")"
   done
}

usage() {
   cat <<END
Usage: tools/run.sh PROGRAM [ARGUMENT...]    build and run a program
       tools/run.sh test [CTEST_ARGUMENT...] build and run the tests
       tools/run.sh site                     build the site as build/site
       tools/run.sh packages JOB...          only install tools/packages.txt's
                                             packages for those jobs
Programs: $(programs | xargs)

GRAPHPLAY_BUILD_DIR names the build folder, and GRAPHPLAY_CMAKE_ARGS holds
further arguments for CMake, separated by spaces.
END
}

# Prints the packages of the given jobs, one to a line.
packages_for() {
   local job
   for job; do
      sed -n "s/^$job //p" "$root/tools/packages.txt" | grep . ||
         fail "tools/packages.txt has no job '$job'"
   done
}

# Prints those lines of standard input that name no installed package.
missing_packages() {
   awk -F' [|] ' '
      FILENAME != "-" { installed[$0]; next }
      { for (i = 1; i <= NF; i++) if (("installed " $i) in installed) next; print }
   ' <(dpkg-query -W -f '${db:Status-Status} ${Package}\n') -
}

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }

name_packages() {
   if [[ $(uname) == Darwin ]]; then
      say "on macOS, the build needs: brew install $(packages_for brew | xargs)"
   else
      say "this is not Debian or Ubuntu, so install your system's" \
         "equivalents of: $(paste -sd, - <<<"$1")"
   fi
}

install_packages() {
   local wanted package missing=() as_root=()
   wanted=$(packages_for "$@")
   if ! command -v apt-get >/dev/null; then
      is_configured || name_packages "$wanted"
      return
   fi
   while read -r package; do
      missing+=("$package")
   done < <(missing_packages <<<"$wanted")
   ((${#missing[@]})) || return 0
   say "installing $(printf '%s, ' "${missing[@]}" | sed 's/, $//')"
   ((EUID == 0)) || as_root=(sudo)
   "${as_root[@]}" apt-get update -qq || say "trying the old package lists"
   "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get satisfy -qq --no-remove --no-install-recommends \
      "${missing[@]}" ||
      fail "could not install those packages; ask an administrator for them"
}

configure() {
   CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$root" -B "$build" \
      --log-level=NOTICE "$@" "${cmake_arguments[@]}" ||
      fail "CMake failed; tools/packages.txt lists what the build needs"
}

compile() {
   cmake --build "$build" --target "$1" \
      --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" |
      { grep --line-buffered -Ev 'no work to do|Re-checking globbed' || true; } ||
      fail "the build failed"
}

prepare_program() {
   install_packages build
   if ! is_configured; then
      say "building $1; later runs start at once"
      configure -DBUILD_TESTING=OFF
   elif ((${#cmake_arguments[@]})); then
      configure
   fi
   compile "$1"
}

prepare_tests() {
   install_packages build test
   configure -DBUILD_TESTING=ON
   compile all
}

has_emscripten() {
   local version
   version=$(em++ -dumpversion 2>/dev/null) && ((${version%%.*} >= 4))
}

# Without Emscripten 4 on the path, makes an environment that has it.
use_emscripten() {
   local conda environment=$build/emscripten
   has_emscripten && return
   if [[ ! -x $environment/bin/em++ ]]; then
      conda=$(type -P micromamba mamba conda | sed -n 1p) || true
      [[ $conda ]] || fail "the site needs Emscripten 4 on the path, or" \
         "micromamba, mamba or conda to install it with"
      say "installing Emscripten (2 GB) from conda-forge in $environment"
      "$conda" create --yes --quiet --prefix "$environment" \
         --override-channels --channel conda-forge emscripten=4 ||
         fail "could not install Emscripten"
   fi
   export CONDA_PREFIX=$environment PATH=$environment/bin:$PATH
}

prepare_site() {
   install_packages site
   mkdir -p "$build"
   build=$(CDPATH='' cd "$build" && pwd)
   use_emscripten
   local site=$build/site build=$build/webassembly
   configure -DGRAPHPLAY_SITE_DIR="$site" -DBUILD_TESTING=OFF --toolchain \
      "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
   compile site
   say "the site starts at $site/index.html"
}

# Runs a step apart from the job's own streams. The lock makes the two sides of
# `run.sh maze-generate | run.sh maze-solve` take turns.
prepare() {
   {
      if command -v flock >/dev/null; then
         flock 3
      else
         perl -MFcntl=:flock -e 'flock STDIN, LOCK_EX' <&3
      fi
      "$@" 3<&-
   } 3<"$script" </dev/null >&2
}

job=${1:-}
case $job in
   -h | --help) usage ;;
   '') usage >&2; exit 2 ;;
   packages) prepare install_packages "${@:2}" ;;
   site) prepare prepare_site ;;
   test)
      prepare prepare_tests
      # One more than the cores, as some suites spend much of their time waiting.
      exec ctest --test-dir "$build" --output-on-failure --no-tests=error \
         --parallel $((cores + 1)) "${@:2}"
      ;;
   *)
      grep -qxFe "$job" <<<"$(programs)" ||
         fail "no program is called '$job'; try $(programs | xargs), test or site"
      prepare prepare_program "$job"
      exec "$build/bin/$job" "${@:2}"
      ;;
esac
