#!/bin/sh
# distcheck.sh TARBALL [GOAL...]
# Builds, tests and installs from the tarball with a distribution's flags. Then, with the source
# gone, plays every game; and shows that uninstalling leaves nothing.
set -eu
work=$(mktemp -d)
trap 'tmux -S "$work/tmux" kill-server 2>/dev/null || :; rm -rf "$work"' EXIT
tarball=$1
shift
tar -C "$work" -xzf "$tarball"
cd "$work"
mv ttyarcade-* source
unset MAKEFLAGS MFLAGS MAKELEVEL
eval "$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=sh)"
export WERROR=-Werror

make -s -C source check "$@"
make -s -C source install DESTDIR="$work/staged here" PREFIX=/usr
make -s -C source install PREFIX="$work/prefix"
for file in bin/ttyarcade share/man/man5/ttyarcade-files.5 share/man/man6/ttyarcade.6 \
    share/man/man7/ttyarcade-internals.7 share/bash-completion/completions/ttyarcade \
    share/zsh/site-functions/_ttyarcade share/fish/vendor_completions.d/ttyarcade.fish; do
    test -s "staged here/usr/$file"
done
make -s -C source uninstall DESTDIR="$work/staged here" PREFIX=/usr
test -z "$(find "staged here" -type f)"
# A static link takes no library for granted, so it shows that libtinfo is named.
rm source/build/ttyarcade
make -s -C source LDFLAGS=-static 2>static.log || { cat static.log; exit 1; }
rm -r source

program=$work/prefix/bin/ttyarcade
readelf -d "$program" | grep -q 'NOW PIE'
"$program" roll 2d6
for game in snake ufo waypoint turret dice; do
    "$program" sim $game --seed 1 --ticks 600
    HOME=$work tmux -S "$work/tmux" -f /dev/null new-session -d -s $game -x 80 -y 24 "$program" $game
    looks=0
    until tmux -S "$work/tmux" capture-pane -p -t $game | grep -q 'q quit'; do
        test $((looks += 1)) -lt 100
        sleep 0.1
    done
done
echo "$tarball is ready"
