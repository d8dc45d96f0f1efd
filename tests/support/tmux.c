#include "support/tmux.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "support/test.h"

#define LOOKS 1500
#define PAINT_LOOKS 25 /* a picture that is smaller than its window never has a last row */
#define LOOK_MS 20

Ran tmux(const char *command)
{
    return shell("tmux -S tmux.socket -f /dev/null %s", command);
}

void tmux_start(const char *command)
{
    char line[2048];
    /* Killed first, since a hang-up during LeakSanitizer's last check leaves it spinning. */
    shell_at_end("for pane in $(tmux -S tmux.socket list-panes -aF '#{pane_pid}'); do pkill -KILL "
                 "-s $pane; done;"
                 "tmux -S tmux.socket kill-server");
    /* A relay is in no pane, and would wait a while for the players who were killed. */
    shell_at_end("find . -type s -name 'room-*' | while read -r room; do '" PROGRAM
                 "' rooms --json "
                 "--board \"${room%/*}\" | grep -o '\"process\":[0-9]*' | cut -d: -f2 | xargs -r "
                 "kill; done");
    EXPECT(tmux("new-session -d -x 80 -y 24 \"PS1='ready> ' sh -i\" \\; set status off").status ==
           0);
    tmux_expect("ready>");
    snprintf(line, sizeof line, "send-keys -l '%s' \\; send-keys Enter", command);
    EXPECT(tmux(line).status == 0);
}

void tmux_keys(const char *keys)
{
    char line[512];
    snprintf(line, sizeof line, "send-keys %s", keys);
    EXPECT(tmux(line).status == 0);
}

void tmux_click(int x, int y)
{
    char keys[64];
    snprintf(keys, sizeof keys, "-l '\033[<0;%d;%dM\033[<0;%d;%dm'", x + 1, y + 1, x + 1, y + 1);
    tmux_keys(keys);
}

void tmux_click_on(const char *text)
{
    int x, y;
    const char *screen = tmux_expect(text);
    tmux_locate(screen, strstr(screen, text), &x, &y);
    tmux_click(x, y);
}

const char *tmux_screen(void)
{
    return tmux("capture-pane -p").out;
}

/* A busy machine looks like a slow link, on which the program clears the screen and paints it again
 * from the top, in slices. Until the last row is there, a text that is missing may yet come. */
static const char *whole_screen(void)
{
    for (int look = 0;; look++) {
        const char *out = tmux("display -p '#{alternate_on}' \\; capture-pane -p").out;
        ck_assert_msg(*out, "tmux has gone");
        bool painting = *out == '1' && !strcmp(out + strlen(out) - 2, "\n\n");
        if (!painting || look == PAINT_LOOKS || strstr(out, "too small"))
            return out + 2;
        poll(NULL, 0, LOOK_MS);
    }
}

static const char *await(const char *text, bool present)
{
    const char *screen = whole_screen();
    for (int look = 0; (strstr(screen, text) != NULL) != present; look++) {
        if (look == LOOKS)
            ck_abort_msg("'%s' never %s:\n%s", text, present ? "showed" : "went", screen);
        poll(NULL, 0, LOOK_MS);
        screen = whole_screen();
    }
    return screen;
}

const char *tmux_expect(const char *text)
{
    return await(text, true);
}

const char *tmux_expect_gone(const char *text)
{
    return await(text, false);
}

void tmux_locate(const char *screen, const char *place, int *x, int *y)
{
    *x = *y = 0;
    for (; screen < place; screen++) {
        *y += *screen == '\n';
        *x = *screen == '\n' ? 0 : *x + 1;
    }
}
