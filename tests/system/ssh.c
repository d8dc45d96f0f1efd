/* Through a real OpenSSH server, on loopback, with throwaway keys. */
#include <string.h>

#include "support/ports.h"
#include "support/test.h"
#include "support/tmux.h"

/* Leaves `./ssh`, a client for that server. */
static void start_server(void)
{
    int port = free_port();
    Ran ran = shell(
        "for key in host guest; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
        "cat >sshd_config <<E\n"
        "ListenAddress 127.0.0.1:%d\nHostKey $PWD/host\nAuthorizedKeysFile $PWD/guest.pub\n"
        "PidFile $PWD/sshd.pid\nStrictModes no\nSubsystem sftp internal-sftp\nSetEnv HOME=$PWD\n"
        "E\n"
        "cat >ssh_config <<E\n"
        "Host *\nHostName 127.0.0.1\nPort %d\nIdentityFile $PWD/guest\nIdentitiesOnly yes\n"
        "UserKnownHostsFile $PWD/known\nStrictHostKeyChecking no\nLogLevel ERROR\nBatchMode "
        "yes\nE\n"
        "printf '#!/bin/sh\\necho $$ >client.pid\\nexec ssh -F ssh_config \"$@\"\\n' >ssh\n"
        "chmod +x ssh; /usr/sbin/sshd -f $PWD/sshd_config -E $PWD/sshd.log || exit\n"
        "while ! test -s sshd.pid; do sleep 0.05; done",
        port, port);
    shell_at_end("kill $(cat sshd.pid)");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
}

TEST(a_game_goes_on_after_the_client_is_killed)
{
    start_server();
    tmux_start("./ssh -t arcade " PROGRAM " snake --wrap --speed 1 --seed 3; reset; echo dropped");
    tmux_expect("Score 0");
    tmux_keys("Left");
    tmux_expect("<@<><>-~");
    shell("kill -KILL $(cat client.pid)");
    tmux_expect("dropped");
    shell("until ! grep -q '^ticks = 0$' .local/share/ttyarcade/*.save; do sleep 0.05; done");

    tmux_keys("'./ssh -t arcade " PROGRAM " snake' Enter");
    ck_assert(strstr(tmux_expect("Here is your saved game"), "<@"));
    tmux_keys("Space");
    tmux_expect("Ready");
    tmux_expect_gone("Ready");
    tmux_keys("q");
    tmux_expect("ready>");
    ck_assert_int_eq(shell("grep -q '^seed = 3$' .local/share/ttyarcade/*.save").status, 0);
}
