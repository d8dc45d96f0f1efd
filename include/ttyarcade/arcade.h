/* A visit to the arcade: what all its screens share, and the screens themselves. */
#ifndef TTYARCADE_ARCADE_H
#define TTYARCADE_ARCADE_H

#include "ttyarcade/guests.h"
#include "ttyarcade/request.h"
#include "ttyarcade/store.h"
#include "ttyarcade/term.h"
#include "ttyarcade/widgets.h"

#define STAGE_WIDTH FIELD_WIDTH
#define STAGE_HEIGHT (FIELD_HEIGHT + 2)
#define QUIET_INK GREY(12) /* of the frames of panels that ask for nothing */

typedef struct {
    Settings settings;
    Places places;
    bool guest;        /* of a host, so is told no paths and cannot change names */
    Error notice;      /* on screen until the next key */
    Error parting;     /* the last notice, repeated on the way out */
    int64_t clock;     /* ticks played in this visit: the stamp on each frame */
    bool ended;        /* by a signal or a hang-up, so every screen must return */
    Micros idle_limit; /* with no key for this long the visit ends; 0 for never */
    Micros keyed_at;
    bool tried_today; /* so the day's results are printed on the way out */
    Canvas stage;
} Arcade;

void arcade_notify(Arcade *arcade, const Error *notice);

/* A blank stage to draw the next frame on: the whole window, and at least this large. On a slow
 * link it is no larger than that. */
Canvas *arcade_stage(Arcade *arcade, int width, int height);
bool arcade_fits(int width, int height);
/* Shows the stage with any notice over it, or says that the terminal is too small. */
void arcade_show(Arcade *arcade);
/* term_wait, with keys bound unless `typing`. */
Event arcade_wait(Arcade *arcade, Micros deadline, bool typing);
/* For a still screen: shows the stage, then waits for a key. Its `key` and `typed` are 0 if the
 * screen only needs drawing again, and the key is K_QUIT when the visit has ended. */
Input arcade_ask(Arcade *arcade, bool typing);
/* The same, for a screen that takes clicks too. */
Input arcade_ask_with_mouse(Arcade *arcade);

/* The top line's name plate. Returns the column after it. */
int draw_plate(Canvas *stage, Style colour, const char *title);
/* Dims all between the top line and the hints, for a panel to stand out from. */
void draw_shade(Canvas *stage);
/* A hint that ends a column short of the right edge. */
void draw_right(Canvas *canvas, int y, Style style, const char *hint);
/* UTF-8 at the right of a row. False, with nothing drawn, if it is too long. */
bool draw_if_room(Canvas *row, Style style, const char *text);
void draw_keys(Canvas *stage, const char *hint);

/* `brief` is what a challenge asks, as a hint of up to two rows; or "". */
void draw_help(Canvas *stage, const Game *game, const Mode *mode, const char *brief, bool in_room);

void menu_run(Arcade *arcade);
void play_run(Arcade *arcade, const Request *request);
void settings_screen(Arcade *arcade);
/* Asks a guest's name, and finds their places in the host's folder. False if they left. */
bool door_screen(Arcade *arcade, const Host *host);

#endif
