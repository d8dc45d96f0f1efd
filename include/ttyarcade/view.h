/* One player's side of a game: it turns their keys and clicks into moves, and draws the state.
 *
 * Two players of one game have two views and one state. A view never changes the state, and the
 * window's size never changes what the rules allow. */
#ifndef TTYARCADE_VIEW_H
#define TTYARCADE_VIEW_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/rules.h"

/* A game's canvas is the window less the status line and the key hints: from 80x24 to 320x100. */
#define FIELD_WIDTH 80
#define FIELD_HEIGHT 22
#define FIELD_WIDTH_MAX 320
#define FIELD_HEIGHT_MAX 98
/* The menu shows the whole game on a canvas that may be as narrow as this. */
#define PREVIEW_WIDTH 54

typedef struct {
    void *ui; /* Display.size bytes of the game's own, zeroed: cursor, typed text, caches */
    int width, height; /* of the canvas; they may change between any two calls */
    int seat;          /* whose game it shows */
    bool watching;     /* a bot or someone else plays that seat, and no input will come */
    bool preview;      /* in the menu: draw the action alone, without side panels or prompts */
    bool slow;         /* the link is: leave out whatever moves only for show */
    char names[SEAT_MAX][NAME_SIZE]; /* of the people at the seats, for canvas_name; or "" */
    const char *rolls;               /* the player's named rolls, as in Settings; or NULL */
} View;

/* What the play screen draws around the game, and how it reads input for it. It arrives zeroed, but
 * for the smallest size with the focus at the canvas's centre. */
typedef struct {
    char line[64];    /* the game's part of the status line: 40 columns always fit */
    const char *keys; /* its part of the bottom line: a hint, of 54 columns once expanded */
    int least_width, least_height; /* of the canvas, if the player chose a board that needs more */
    int focus_x, focus_y;          /* the action, which panels keep off */
    Mouse mouse;                   /* reports are on only while they are of use */
    bool typing;                   /* characters come as themselves, p, q and Space included */
    bool shows_ending;             /* in the picture, so a solo result keeps to the top rows */
    const char *offer; /* another mode, to which Tab leads a player who is alone; or NULL */
    char again[24];    /* what the next solo game is, such as "face Echo", if not "play again" */
} Chrome;

/* The state may jump at any time, forward or back, to another game of the mode too. Whatever `ui`
 * remembers of it must be safe to use all the same. */
typedef struct {
    size_t size;
    /* Takes a key or click, which may change only the view; true if it made a move. */
    bool (*interpret)(View *view, const void *state, const Input *input, Move *move);
    /* Onto a blank canvas of the view's size. It may keep caches in `ui`. */
    void (*draw)(const View *view, const void *state, Canvas *canvas);
    void (*chrome)(const View *view, const void *state, Chrome *chrome);

    /* Optional. Called before the others once the state or the size may have changed, to move a
     * camera or a cursor along. It is not called for every tick. */
    void (*follow)(View *view, const void *state);
    /* Optional. What of `ui` a solo save keeps, such as a cursor, in the rules' group of names. */
    FieldsFunction *fields;
    /* Optional. The colour that this view gives a seat, for its name in a room's chat and result.
     */
    Colour (*colour)(const View *view, const void *state, int seat);
} Display;

#endif
