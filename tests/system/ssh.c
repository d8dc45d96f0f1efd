/* Through a real OpenSSH server, on loopback, with throwaway keys. */
#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/test.h"
#include "support/tmux.h"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    EXPECT(!bind(probe, (struct sockaddr *)&address, size));
    EXPECT(!getsockname(probe, (struct sockaddr *)&address, &size));
    close(probe);
    return ntohs(address.sin_port);
}

/* Leaves `./ssh`, a client for that server. `more` is a command that prints more of its settings.
 */
static int start_server(const char *more)
{
    int port = free_port();
    Ran ran = shell(
        "for key in host guest; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
        "cat >sshd_config <<E\n"
        "ListenAddress 127.0.0.1:%d\nHostKey $PWD/host\nAuthorizedKeysFile $PWD/guest.pub\n"
        "PidFile $PWD/sshd.pid\nStrictModes no\nSubsystem sftp internal-sftp\nSetEnv HOME=$PWD\n"
        "$(%s)\nE\n"
        "cat >ssh_config <<E\n"
        "Host *\nHostName 127.0.0.1\nPort %d\nIdentityFile $PWD/guest\nIdentitiesOnly yes\n"
        "UserKnownHostsFile $PWD/known\nStrictHostKeyChecking no\nLogLevel ERROR\nBatchMode "
        "yes\nE\n"
        "printf '#!/bin/sh\\necho $$ >client.pid\\nexec ssh -F ssh_config \"$@\"\\n' >ssh\n"
        "chmod +x ssh; /usr/sbin/sshd -f $PWD/sshd_config -E $PWD/sshd.log || exit\n"
        "while ! test -s sshd.pid; do sleep 0.05; done",
        port, more, port);
    shell_at_end("kill $(cat sshd.pid)");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    return port;
}

TEST(a_game_goes_on_after_the_client_is_killed)
{
    start_server("true");
    tmux_start("./ssh -t arcade " PROGRAM " snake --wrap --speed 1 --seed 3; reset; echo dropped");
    tmux_expect("Score 0");
    tmux_keys("Left");
    tmux_expect("@<[][][]");
    shell("kill -KILL $(cat client.pid)");
    tmux_expect("dropped");
    shell("until ! grep -q '^ticks = 0$' .local/share/ttyarcade/*.save; do sleep 0.05; done");

    tmux_keys("'./ssh -t arcade " PROGRAM " snake' Enter");
    ck_assert(strstr(tmux_expect("Here is your saved game"), "@<"));
    tmux_keys("Space");
    tmux_expect("Ready");
    tmux_expect_gone("Ready");
    tmux_keys("q");
    tmux_expect("ready>");
    ck_assert_int_eq(shell("grep -q '^seed = 3$' .local/share/ttyarcade/*.save").status, 0);
}

/* The block of sshd_config in the manual, for this account, program and folder. */
static int start_arcade(void)
{
    return start_server(
        "sed -n '/^Match User arcade/,/^.Ed/p' '" ROOT "/man/ttyarcade.6' | sed "
        "-e '$d' -e \"s|User arcade|User $(id -un)|\" -e \"s|/srv/arcade|$PWD/arcade|\" "
        "-e 's|/usr/local/bin/ttyarcade|" PROGRAM "|' -e '/Password/d'");
}

static void walk_in(const char *name, const char *word)
{
    char keys[64];
    snprintf(keys, sizeof keys, "%s Enter %s Enter", name, word);
    tmux_expect("Your name");
    tmux_keys(keys);
    tmux_expect("Settings");
}

TEST(guests_play_get_on_the_board_and_keep_their_own_saves)
{
    start_arcade();
    tmux_start("for visit in 1 2 3; do ./ssh arcade; done");
    walk_in("../Ann", "plum");
    tmux_keys("Enter Up");
    tmux_expect("1. ../Ann");
    tmux_keys("Enter Left q");
    tmux_expect("A saved game waits");
    tmux_keys("C-z");
    tmux_expect("Settings");
    tmux_keys("q");

    walk_in("../Ann", "pear");
    ck_assert(!strstr(tmux_expect("Best"), "A saved game waits"));
    tmux_keys("q");
    walk_in("../ann", "plum");
    tmux_expect("A saved game waits");
    ck_assert_str_eq(shell("ls arcade").out, "guests\nscores\n");
}

TEST(a_guest_reaches_no_shell_no_file_and_no_port)
{
    int port = start_arcade();
    shell("echo secret >letter");
    Ran ran = shell("./ssh arcade \"cat $PWD/letter\"");
    ck_assert(ran.status == 1 && !*ran.out && strstr(ran.err, "not a terminal"));
    ck_assert_int_ne(shell("echo \"get $PWD/letter copy\" | sftp -F ssh_config -b - arcade").status,
                     0);
    ck_assert_int_ne(shell("test -e copy").status, 0);
    ran = shell("./ssh -W 127.0.0.1:%d arcade", port);
    ck_assert(ran.status != 0 && !strstr(ran.out, "SSH-"));
    tmux_start("./ssh -t arcade sh");
    tmux_expect("Your name");
}
