/* The terminal: keys in, frames out, at the pace that the link can carry. There is only one. */
#ifndef TTYARCADE_TERM_H
#define TTYARCADE_TERM_H

#include "ttyarcade/game.h"

/* The largest canvas that can be shown: a game's, with its status line and key hints. */
#define STAGE_WIDTH_MAX FIELD_WIDTH_MAX
#define STAGE_HEIGHT_MAX (FIELD_HEIGHT_MAX + 2)

typedef enum {
    EVENT_NONE,      /* the deadline came, or term_link has news */
    EVENT_INPUT,     /* `typed` is set but not yet bound; the mouse is in cells of the last frame */
    EVENT_RESIZE,    /* the screen is blank, and may have a new size */
    EVENT_SUSPENDED, /* the program is about to stop, or has just been continued */
    EVENT_SILENCE,   /* the terminal has stopped answering */
    EVENT_READY,     /* the descriptor given to term_watch can be read */
    EVENT_END        /* a hang-up or a signal to stop; every later wait returns this too */
} EventKind;

typedef struct {
    EventKind kind;
    Input input;
} Event;

bool term_open(Error *error);
/* Restores the terminal, once the answers that are on their way have come. */
void term_close(void);
/* After term_close: if a signal ended the program, dies of it, as shells expect. */
void term_pass_signal(void);

Micros term_now(void);
/* Whether the locale says that it takes UTF-8. */
bool term_unicode(void);
void term_size(int *width, int *height);
LinkReport term_link(void);

/* Makes this the frame to show, centred. It goes out now, or when the link has room, unless a later
 * one takes its place; the cells must last until then. Stamps never fall. */
void term_show(const Canvas *frame, int64_t stamp);
/* These take effect with the next frame. */
void term_mouse(Mouse mouse);
void term_colour(bool on);
void term_bell(void);
/* While nobody is playing, a fast link is asked for few answers: OpenSSH takes each for a key, and
 * hides it among decoy packets. */
void term_relax(bool on);
/* Also wakes for this descriptor; -1 for none. */
void term_watch(int descriptor);

/* Sleeps until something happens or the deadline passes. With NEVER, nothing else wakes it. */
Event term_wait(Micros deadline);
/* Whether more input is already here, so that drawing can wait for it. */
bool term_pending(void);

#endif
