/* The terminal device: its modes, its size, and the signals that concern it. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "ttyarcade/term.h"

#define MOUSE_STOP "\033[?1002l\033[?1000l\033[?1006l"

/* Catches signals, and returns a descriptor that has a byte for each: its number. Or -1. */
int tty_catch_signals(void);
/* The signal that has asked the program to end, or 0. */
int tty_ending(void);
void tty_default_signal(int number);

/* Raw mode, until tty_leave or a crash, which both send the farewell and restore the modes. */
void tty_enter(const Buffer *farewell);
void tty_leave(void);
/* Whether leaving has mouse reports to turn off. */
void tty_mouse_is(bool on);
/* Stops this process, or its whole job, until it is continued. */
void tty_stop(bool whole_job);

void tty_write(const char *bytes, size_t size);
void tty_size(int *width, int *height);

#endif
