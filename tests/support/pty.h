/* A program on a bare pseudo-terminal, behind a simulated link: for what tmux would hide. The
 * benchmark uses it too, so it asserts nothing. */
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include <sys/types.h>

#include "support/wire.h"

typedef struct {
    pid_t pid;
    int master;
    Wire wire;
    Buffer out; /* all that it has written since pty_forget */
} Pty;

/* Runs a shell command, which should `exec` the program, with TERM=xterm-256color. */
Pty pty_start(const char *command, int width, int height);
Pty pty_exec(const char *const *argv, int width, int height);
/* Reads what there is and gives the answers that are due. False once the program has gone. */
bool pty_serve(Pty *pty, Micros now);
/* Waits for output, or until the deadline, and serves. */
bool pty_pump(Pty *pty, Micros deadline);
void pty_run(Pty *pty, Micros time);
/* Pumps until the text is in the output. False if it never is. */
bool pty_await(Pty *pty, const char *text);
void pty_forget(Pty *pty);
void pty_type(Pty *pty, const char *bytes);

/* Both wait for the program to end, and return its wait status; the second hangs up first. */
int pty_finish(Pty *pty);
int pty_hang_up(Pty *pty);

#endif
