/* A real terminal for a test: an 80x24 tmux on a private socket, which ends when the test does. */
#ifndef TESTS_TMUX_H
#define TESTS_TMUX_H

#include "support/shell.h"

/* Starts a shell, and types the command into it. */
void tmux_start(const char *command);
/* In the words of send-keys: "Space", "Up Left", "C-z". */
void tmux_keys(const char *keys);
/* Presses and releases the left button on a cell of the screen, counted from 0. */
void tmux_click(int x, int y);
/* The same on the first cell of that text, once the screen has it. */
void tmux_click_on(const char *text);
/* Any other tmux command. */
Ran tmux(const char *command);

/* The screen, a line a row. It lasts until the next call of anything here. */
const char *tmux_screen(void);
/* Wait until the screen has the text, or lacks it, and fail the test if it never does. */
const char *tmux_expect(const char *text);
const char *tmux_expect_gone(const char *text);
/* Where a place in a screen's text is. */
void tmux_locate(const char *screen, const char *place, int *x, int *y);

#endif
