#!/bin/sh
# recipe.sh MANUAL PROGRAM PORT [upgrade]
# Follows the manual's recipe for a public arcade, word for word, and becomes its sshd. It starts
# again in a mount namespace, where the recipe changes copies of the system's files. Needs root.
set -eu
[ "${RECIPE_NAMESPACE:-}" ] ||
    RECIPE_NAMESPACE=1 exec unshare --mount --propagation private sh "$0" "$@"
[ "$(readlink /proc/self/ns/mnt)" != "$(readlink "/proc/$PPID/ns/mnt")" ]
manual=$1 program=$2 port=$3
umask 022

# The example that holds a pattern, as the manual shows it.
example() {
    awk -v pattern="$1" '
        /^\.Ed/ && text ~ pattern { printf "%s", text }
        { text = /^\.(Bd|Ed)/ ? "" : text $0 "\n" }' "$manual" | sed 's/\\e/\\/g'
}

mkdir system system/etc system/dev system/bin system/srv
mount -t tmpfs -o mode=755 none system/etc
cp -a /etc/. system/etc
cp "$program" system/bin/ttyarcade
cp /usr/share/openssh/sshd_config system/etc/ssh/sshd_config
mount --bind system/etc /etc
mount --bind system/bin /usr/local/bin
mount --bind system/srv /srv
for folder in /run /var/log; do mount -t tmpfs -o mode=755 none $folder; done
mkdir /run/sshd

# A /dev whose log is the test's socket, if it has one.
mount -t tmpfs -o mode=755 none system/dev
mkdir system/dev/pts
mount -t devpts -o newinstance,ptmxmode=666 none system/dev/pts
ln -s pts/ptmx system/dev/ptmx
for node in null zero random urandom tty; do
    touch system/dev/$node
    mount --bind /dev/$node system/dev/$node
done
if [ -S log ]; then
    touch system/dev/log
    mount --bind log system/dev/log
fi
mount --rbind system/dev /dev

useradd --no-create-home local
example useradd >recipe
if [ "${4:-}" = upgrade ]; then
    useradd --system --shell /bin/sh --home-dir / arcade
    passwd --delete arcade
    sed -i "s|^useradd .*|$(example usermod)|" recipe
fi
sh -e recipe
example -mtime >forget

exec /usr/sbin/sshd -D -E "$PWD/sshd.log" -h "$PWD/host" -o "ListenAddress 127.0.0.1:$port" \
    -o "PidFile $PWD/sshd.pid"
