#include "support/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE (30 * SECOND)

Pty pty_exec(const char *const *argv, int width, int height)
{
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    if (pty.master < 0 || grantpt(pty.master) || unlockpt(pty.master))
        abort();
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    fcntl(pty.master, F_SETFL, O_NONBLOCK);
    int line = open(ptsname(pty.master), O_RDWR | O_NOCTTY);
    ioctl(line, TIOCSWINSZ, &(struct winsize){(unsigned short)height, (unsigned short)width, 0, 0});
    setenv("TERM", "xterm-256color", 1);
    pty.pid = fork();
    if (pty.pid == 0) {
        setsid();
        ioctl(line, TIOCSCTTY, 0);
        for (int descriptor = 0; descriptor < 3; descriptor++)
            dup2(line, descriptor);
        close(line);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    close(line);
    buffer_add(&pty.out, "", 0);
    return pty;
}

Pty pty_start(const char *command, int width, int height)
{
    return pty_exec((const char *const[]){"sh", "-c", command, NULL}, width, height);
}

void pty_type(Pty *pty, const char *bytes)
{
    (void)!write(pty->master, bytes, strlen(bytes));
}

bool pty_serve(Pty *pty, Micros now)
{
    char bytes[16384];
    ssize_t count = read(pty->master, bytes, sizeof bytes);
    bool alive = count > 0 || (count < 0 && errno == EAGAIN);
    if (count > 0) {
        wire_send(&pty->wire, now, bytes, (size_t)count);
        for (char *pad = bytes; (pad = memchr(pad, '\0', (size_t)(bytes + count - pad)));)
            *pad = ' ';
        buffer_add(&pty->out, bytes, (size_t)count);
    }
    while (wire_answer(&pty->wire, now))
        pty_type(pty, "\033[0n");
    return alive;
}

bool pty_pump(Pty *pty, Micros deadline)
{
    if (wire_next(&pty->wire) < deadline)
        deadline = wire_next(&pty->wire);
    Micros wait = deadline - term_now();
    poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, wait > 0 ? (int)(wait / MILLISECOND) + 1 : 0);
    return pty_serve(pty, term_now());
}

void pty_run(Pty *pty, Micros time)
{
    for (Micros end = term_now() + time; term_now() < end && pty_pump(pty, end);)
        continue;
}

bool pty_await(Pty *pty, const char *text)
{
    Micros end = term_now() + PATIENCE;
    while (!strstr(pty->out.data, text))
        if (term_now() > end || !pty_pump(pty, end))
            return false;
    return true;
}

void pty_forget(Pty *pty)
{
    pty->out.size = 0;
    buffer_add(&pty->out, "", 0);
}

int pty_hang_up(Pty *pty)
{
    int status = -1;
    close(pty->master);
    waitpid(pty->pid, &status, 0);
    free(pty->out.data);
    return status;
}

int pty_finish(Pty *pty)
{
    pty_run(pty, PATIENCE);
    /* The line closes a moment before the process ends, and a hang-up then would kill it. */
    siginfo_t ended;
    waitid(P_PID, (id_t)pty->pid, &ended, WEXITED | WNOWAIT);
    return pty_hang_up(pty);
}
