/* Two accounts in one room, through a real sshd on loopback. The accounts exist only in the
 * server's private mount namespace, which takes root to make. */
#include <stdio.h>
#include <string.h>

#include "support/ports.h"
#include "support/test.h"
#include "support/tmux.h"

#define ROOMS "./ttyarcade rooms --board board"

/* This folder is /mnt there, since the accounts may not be able to reach it by its own path. */
static void start_server(void)
{
    int port = free_port();
    Ran ran =
        shell("chmod 755 .; cp '%s' ttyarcade; mkdir -m 1777 board; cp /etc/passwd passwd\n"
              "for key in host player; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
              "id=61000; for name in ann bob; do id=$((id + 1))\n"
              "  echo \"$name:*:$id:$id::/mnt/$name:/bin/sh\" >>passwd; mkdir -m 700 $name\n"
              "  chown $id $name; done\n"
              "cat >sshd_config <<E\nListenAddress 127.0.0.1:%d\nHostKey /mnt/host\nUsePAM no\n"
              "AuthorizedKeysFile /mnt/player.pub\nPidFile /mnt/sshd.pid\nStrictModes no\n"
              "AllowUsers ann bob\nSetEnv TTYARCADE_BOARD=/mnt/board\nE\n"
              "cat >ssh_config <<E\nHostName 127.0.0.1\nPort %d\nIdentityFile $PWD/player\n"
              "IdentitiesOnly yes\nUserKnownHostsFile $PWD/known\nStrictHostKeyChecking no\n"
              "LogLevel ERROR\nBatchMode yes\nE\n"
              "printf '#!/bin/sh\\necho $$ >$1.pid\\nexec ssh -F ssh_config -t $1@arcade "
              "/mnt/ttyarcade dice --mode yacht --room fox\\n' >play; chmod +x play\n"
              "unshare --mount sh -ec 'mount --bind . /mnt; mount --bind passwd /etc/passwd\n"
              "  mount -t tmpfs -o mode=755 none /run; mkdir /run/sshd\n"
              "  /usr/sbin/sshd -f /mnt/sshd_config' || exit\n"
              "for try in $(seq 200); do test -s sshd.pid && break; sleep 0.05; done",
              PROGRAM, port, port);
    shell_at_end("kill $(cat sshd.pid) $(sed -n 's/^process = //p' board/room-*.txt)");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
}

/* Throws, waits for the dice to rest, and fills the box that the cursor is on. */
static void take_turn(void)
{
    tmux_expect("Throws left 3");
    tmux_keys("Space");
    tmux_expect("Throws left 2");
    tmux_expect("hold [5]");
    tmux_keys("Down");
    tmux_expect("Enter score");
    tmux_keys("Enter");
}

TEST(two_accounts_play_one_game_and_a_dropped_one_gets_its_seat_back)
{
    start_server();
    tmux_start("./play ann; reset; echo dropped");
    tmux_expect("ann sat down");
    tmux("new-window './play bob'");
    tmux_expect("2 are here");
    ck_assert_str_eq(shell("stat -c %%u board/room-*.txt").out, "61001\n");
    tmux_keys("Space");
    tmux_expect("ann is playing");

    tmux("last-window");
    take_turn();
    tmux_expect("bob is playing");
    shell("kill -KILL $(cat ann.pid)");
    tmux_expect("dropped");

    tmux("last-window");
    tmux_expect("ann lost the line");
    ck_assert(strstr(shell(ROOMS).out, "1 of 2 seats: bob"));
    tmux("new-window './play ann'");
    tmux_expect("bob is playing");
    ck_assert(strstr(shell(ROOMS).out, "2 of 2 seats: ann, bob"));
    tmux("last-window");
    take_turn();
    tmux_expect("Turn 2 of 13");
    tmux_expect("ann is playing");
}
