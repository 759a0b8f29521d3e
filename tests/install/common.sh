#!/bin/bash
# Shared by the checks in this folder, which `.ci/run` runs. Each works in a scratch folder outside
# the checkout, as a user of the installed product would.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # for the scripts that include this one
here=$root/tests/install
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export CMAKE_BUILD_PARALLEL_LEVEL=${JOBS:-$(nproc)}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || {
        cat "$scratch/log"
        fail "$*"
    }
}

# Usage: expect WHAT PATTERN COMMAND...
expect() {
    quietly "${@:3}"
    grep -qE -- "$2" "$scratch/log" || fail "$1: no '$2' in: $(cat "$scratch/log")"
    echo "ok: $1"
}

# Usage: build_with_cmake SOURCE BUILD [OPTION...]
build_with_cmake() {
    quietly cmake -S "$1" -B "$2" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "${@:3}"
    quietly cmake --build "$2"
}
