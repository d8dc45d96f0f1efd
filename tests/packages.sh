#!/bin/sh
# packages.sh install|require GROUP...
# Finds the system packages that the groups lack, and installs them or names them and fails.
set -eu

has_command() { PATH=$PATH:/usr/sbin:/sbin:/usr/games command -v "$1" >/dev/null; }
has_header() { echo "#include <$1>" | ${CC:-cc} -E - >/dev/null 2>&1; }
# Only glibc keeps crypt(3) in a package of its own.
has_crypt() { has_header crypt.h || ! has_header gnu/libc-version.h; }
has_sanitizers() { ls "$(clang --print-runtime-dir 2>/dev/null)"/*fuzzer* >/dev/null 2>&1; }

missing=
need() {
    package=$1
    shift
    case "$missing " in *" $package "*) return ;; esac
    "$@" || missing="$missing $package"
}

action=$1
shift
for group; do
    case $group in
    build)
        need gcc has_command "${CC%% *}"
        need libc6-dev has_header stdio.h
        need libncurses-dev has_header curses.h
        need libcrypt-dev has_crypt
        ;;
    check)
        need check has_header check.h
        need pkg-config has_command pkg-config
        need tmux has_command tmux
        need procps has_command pkill
        ;;
    lint)
        need clang-format has_command clang-format
        need clang-tidy has_command clang-tidy
        need mandoc has_command mandoc
        need shellcheck has_command shellcheck
        need libode-dev has_header ode/ode.h
        ;;
    bench)
        need libode-dev has_header ode/ode.h
        need nsnake has_command nsnake
        need netris has_command netris
        need openssh-server has_command sshd
        need openssh-client has_command ssh
        ;;
    fuzz)
        need clang has_command clang
        need libclang-rt-dev has_sanitizers
        ;;
    system)
        need openssh-server has_command sshd
        need openssh-client has_command ssh
        need screen has_command screen
        need zsh has_command zsh
        need fish has_command fish
        need bmake has_command bmake
        need dpkg-dev has_command dpkg-buildflags
        ;;
    machines)
        need clang has_command clang
        need musl-tools has_command musl-gcc
        need qemu-user has_command qemu-s390x
        need gcc-i686-linux-gnu has_command i686-linux-gnu-gcc
        need libc6-dev-i386-cross test -e /usr/i686-linux-gnu/lib/libc.a
        need gcc-s390x-linux-gnu has_command s390x-linux-gnu-gcc
        need libc6-dev-s390x-cross test -e /usr/s390x-linux-gnu/lib/libc.a
        ;;
    *)
        echo "there is no group of packages called $group" >&2
        exit 2
        ;;
    esac
done
[ -n "$missing" ] || exit 0

if ! has_command apt-get; then
    echo "Install these packages (as Debian names them):$missing" >&2
    exit 1
elif [ "$action" = require ]; then
    echo "Missing packages:$missing. Run: make deps FOR=$*" >&2
    exit 1
fi
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if [ -n "$sudo" ] && ! has_command sudo; then
    echo "There is no sudo here. As root, run: apt-get install$missing" >&2
    exit 1
fi
$sudo apt-get update
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
