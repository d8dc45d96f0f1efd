#!/bin/sh
# packages.sh install|require GROUP...
# Finds the system packages that the groups lack, and installs them or names them and fails.
set -eu

has_command() { PATH=$PATH:/usr/sbin:/sbin:/usr/games command -v "$1" >/dev/null; }
has_header() { echo "#include <$1>" | ${CC:-cc} -E - >/dev/null 2>&1; }
has_sanitizers() { ls "$(clang --print-runtime-dir 2>/dev/null)"/*fuzzer* >/dev/null 2>&1; }

missing=
need() {
    package=$1
    shift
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
        need libcrypt-dev has_header crypt.h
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
        need dpkg-dev has_command dpkg-buildflags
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
$sudo apt-get update
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
