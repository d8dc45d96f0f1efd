#!/bin/sh
# One seed gives the same games under gcc and clang, at -O0 and -O2, with and without FMA. Each
# build also has warnings as errors.
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL

play() {
    "$1" --help | sed -n '/^Games:/,/^$/s/^  \([a-z]*\) .*: /\1 /p' | tr -d , |
        while read -r game modes; do
            for mode in $modes; do
                "$1" sim "$game" --mode "$mode" --seed 1 --games 2 --ticks 30000
            done
        done
    "$1" roll 10d6 d4+d8+d10+d12+d20 --seed 1 --stats 200 --json
}

fma=
if grep -qw fma /proc/cpuinfo; then fma=-mfma; fi
first=
for compiler in gcc clang; do
    for flags in -O0 -O2 ${fma:+"-O0 $fma" "-O2 $fma"}; do
        build=build/same/$compiler$(echo "$flags" | tr -d ' ')
        make -s CC=$compiler BUILD="$build" CFLAGS="$flags -Werror" >/dev/null
        play "$build/ttyarcade" >"$build/games"
        grep -q '"mode":"yacht"' "$build/games"
        diff "${first:=$build/games}" "$build/games"
        echo "$compiler $flags: the same"
    done
done
