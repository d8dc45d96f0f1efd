#!/bin/sh
# same-games.sh BUILD
# One seed gives the same games with glibc and musl, gcc and clang, with and without optimising and
# FMA, on 32-bit x86 and on big-endian s390x. Each build has warnings as errors, and must keep to
# the layers by the judgement of BUILD/check.
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL
builds=$(realpath "$1")/machines
check=$1/check

# No terminal is opened and no password checked, so the other machines borrow this one's headers for
# ncurses and crypt, and leave those libraries' symbols unresolved.
mkdir -p "$builds/include"
for header in curses.h ncurses_dll.h unctrl.h term.h; do
    ln -sf "/usr/include/$header" "$builds/include"
done
for library in libtinfo.so libcrypt.so; do
    nm -D --defined-only "$(cc -print-file-name=$library)"
done | sed 's/.* /--ignore-unresolved-symbol=/; s/@.*//' >"$builds/unresolved"

# play FOLDER [EMULATOR]
play() {
    folder=$1
    shift
    "$@" "$folder/fingerprints"
    "$@" "$folder/ttyarcade" sim snake --seed 1
    "$@" "$folder/ttyarcade" roll '10d6!kh3' d4+d8+d10+d12+d20+d7 --seed 1 --stats 50 --json
    "$@" "$folder/ttyarcade" roll --odds --json 300d20 '9d10!>=9kh4dh*d4'
}

names=
players=
# machine NAME COMPILER FLAGS [EMULATOR]: builds it, and leaves it playing.
machine() {
    names="$names $1" build=$builds/$1 compiler=$2 flags=$3
    shift 3
    make -s "$build/ttyarcade" "$build/fingerprints" BUILD="$build" CC="$compiler" \
        CFLAGS="$flags" WERROR=-Werror CPPFLAGS="-isystem $builds/include" CURSES_LIBS= \
        CRYPT_LIBS= LDFLAGS="-static -Wl,@$builds/unresolved" >/dev/null
    LAYERS_BUILD=$build "$check" tests/layers
    # An x86-64 kernel can run i686 programs itself, and far faster.
    if "$build/ttyarcade" --version >/dev/null 2>&1; then set --; fi
    play "$build" "$@" >"$build/games.txt" &
    players="$players $!"
}

fma=
if grep -qw fma /proc/cpuinfo; then fma=-mfma; fi
trap wait EXIT
# The slowest to play goes first.
machine s390x s390x-linux-gnu-gcc -O2 qemu-s390x
machine i686 i686-linux-gnu-gcc -O2 qemu-i386
machine clang clang "-O2 $fma"
machine musl musl-gcc -O0
for player in $players; do wait "$player"; done
grep -q '^dice yacht ' "$builds/musl/games.txt"
for name in $names; do diff "$builds/musl/games.txt" "$builds/$name/games.txt"; done
echo "The same games on:$names"
