/* The manual's public arcade, on a real sshd with Debian's own settings and PAM files. */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "support/ports.h"
#include "support/test.h"
#include "support/tmux.h"
#include "ttyarcade/maths.h"

#define ARCADE "system/srv/arcade"
#define INSIDE "nsenter --mount --target $(cat sshd.pid) "

/* Leaves `./ssh`, a client with no key unless it is given `-i one` or `-i two`. */
static int start_arcade(const char *how)
{
    ck_assert_msg(geteuid() == 0, "the recipe makes an account, so its test needs root");
    int port = free_port();
    Ran ran =
        shell("for key in host one two; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
              "cat >ssh_config <<E\n"
              "HostName 127.0.0.1\nPort %d\nUser arcade\nIdentityFile none\nIdentityAgent none\n"
              "UserKnownHostsFile $PWD/known\nStrictHostKeyChecking no\nLogLevel ERROR\nE\n"
              "printf '#!/bin/sh\\nexec ssh -F ssh_config \"$@\"\\n' >ssh; chmod +x ssh\n"
              "sh '" ROOT "/tests/system/recipe.sh' '" ROOT "/man/ttyarcade-host.6' '" PROGRAM
              "' %d %s >&2 &\n"
              "until test -s sshd.pid; do kill -0 $! || exit; sleep 0.05; done",
              port, port, how);
    shell_at_end("kill $(cat sshd.pid)");
    ck_assert_msg(ran.status == 0, "%s%s", ran.err, ran.out);
    return port;
}

static void answer(const char *question, const char *keys)
{
    tmux_expect(question);
    tmux_keys(keys);
}

TEST(a_key_is_asked_its_name_once_and_a_word_adds_another)
{
    start_arcade("");
    tmux_start("for key in one one two two; do ./ssh -i $key host; echo left $key; read _; done");
    answer("asked only once", "Ada Enter plum Enter n");
    answer("playing as Ada", "q");
    answer("left one", "C-l Enter");
    answer("playing as Ada", "q");
    answer("left one", "Enter");
    answer("Your name", "ada Enter");
    answer("adds this SSH key", "plum Enter");
    answer("playing as Ada", "q");
    answer("left two", "Enter");
    tmux_expect("playing as Ada");
    ck_assert_str_eq(shell("grep -c ^key " ARCADE "/guests/*/account").out, "2\n");
}

TEST(a_guest_with_no_key_gets_in_and_is_forgotten_after_a_year)
{
    start_arcade("");
    tmux_start("./ssh host");
    answer("Your name", "Bo Enter pear Enter n");
    answer("playing as Bo", "q");
    tmux_expect("ready>");
    const char *forget = INSIDE "sh -e $PWD/forget; ls " ARCADE "/guests";
    ck_assert_str_eq(shell("%s", forget).out, "bo.guest\n");
    ck_assert_str_eq(shell("touch -d '2 years ago' " ARCADE "/guests/*/account; %s", forget).out,
                     "");
}

TEST_EACH(no_other_way_in_is_open, 2)
{
    start_arcade(_i ? "upgrade" : "");
    Ran ran = shell(INSIDE "setpriv --reuid local --regid local --clear-groups su arcade -c id");
    ck_assert_msg(ran.status != 0 && strstr(ran.err, "Authentication failure"), "%s", ran.err);
    ran = shell(INSIDE "setpriv --reuid local ls /srv/arcade");
    ck_assert(strstr(ran.err, "Permission denied"));
    ran = shell("./ssh -i one -l local -o BatchMode=yes host true");
    ck_assert(strstr(ran.err, "Permission denied (publickey,password)"));
    ck_assert(strstr(shell("./ssh host id").err, "not a terminal"));
}

TEST(a_guest_reaches_no_shell_no_file_and_no_port)
{
    int port = start_arcade("");
    Ran ran = shell("./ssh -i one host cat /etc/passwd");
    ck_assert(ran.status == 1 && !*ran.out && strstr(ran.err, "not a terminal"));
    ran = shell("echo 'get /etc/passwd copy' | sftp -F ssh_config -i one -b - host; test -e copy");
    ck_assert_int_ne(ran.status, 0);
    ran = shell("./ssh -W 127.0.0.1:%d host", port);
    ck_assert(ran.status != 0 && !strstr(ran.out, "SSH-"));
    ran = shell(INSIDE "/usr/sbin/sshd -T -h $PWD/host -C user=arcade");
    ck_assert(strstr(ran.out, "x11forwarding no") && strstr(ran.out, "allowagentforwarding no"));
    tmux_start("./ssh -t host sh");
    tmux_expect("Your name");
}

TEST(the_cause_of_a_fault_goes_to_the_log_and_not_to_the_guest)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s/log", test_folder());
    int log = socket(AF_UNIX, SOCK_DGRAM, 0);
    ck_assert(!bind(log, (struct sockaddr *)&address, sizeof address));
    shell("chmod 666 log");
    if (fork() == 0) {
        char line[1024] = "";
        while (!strstr(line, "ttyarcade["))
            line[max_int((int)recv(log, line, sizeof line - 1, 0), 0)] = '\0';
        shell_write("logged", line);
        _exit(0);
    }
    close(log);
    start_arcade("");
    tmux_start("./ssh host");
    answer("Your name", "Bo Enter pear Enter");
    tmux_expect("May others watch");
    shell("chmod 500 " ARCADE "/guests");
    tmux_keys("n");
    ck_assert(!strstr(tmux_expect("tell its host"), "/srv"));
    Ran ran = shell("until test -s logged; do sleep 0.05; done; cat logged");
    ck_assert_msg(strstr(ran.out, "/srv/arcade/guests/bo.guest: Permission denied"), "%s", ran.out);
}
