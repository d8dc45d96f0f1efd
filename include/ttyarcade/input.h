/* All that ever happens to a game: a tick of the clock, a key or the mouse. */
#ifndef TTYARCADE_INPUT_H
#define TTYARCADE_INPUT_H

#include "ttyarcade/base.h"

#define TICK_RATE 60
#define TICK_SECONDS (1.0 / TICK_RATE)
/* The most that lag + slack can be: how far back a game must remember. */
#define LAG_MAX 90

/* A key is one of these, or a printable character with letters in lower case. Games cannot use
 * the characters that the actions have by default: w a s d h j k l p q ? and Space. */
enum {
    /* The actions, which a player can bind. The play loop keeps the last three to itself. */
    K_UP = 1,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_ACT,
    K_PAUSE,
    K_HELP,
    K_QUIT,
    /* Keys with no character. */
    K_ENTER,
    K_TAB,
    K_ERASE,
    K_ESCAPE,
    K_LIMIT = 127
};

typedef enum { INPUT_TICK, INPUT_KEY, INPUT_CLICK, INPUT_DRAG, INPUT_RELEASE } InputKind;

typedef struct {
    InputKind kind;
    int key;
    unsigned char typed; /* the byte behind the key; 0 for an arrow, Enter and the like */
    bool shift;          /* a capital, a shifted arrow, or the right mouse button */
    int x, y;            /* the mouse, in cells of the game's canvas; may lie outside it */

    /* The player's screen showed the game as it was `lag` ticks ago, or up to `slack` ticks
     * before that where the link cannot be measured. Ticks carry both too: an input may yet
     * arrive for any moment since lag + slack ticks ago. Both are 0 for bots. */
    int lag, slack;
} Input;

static inline bool key_is_direction(int key)
{
    return key >= K_UP && key <= K_RIGHT;
}

/* Each is 1 for its own direction, -1 for the opposite one, and 0 for any other key. */
static inline int key_rightward(int key)
{
    return (key == K_RIGHT) - (key == K_LEFT);
}

static inline int key_downward(int key)
{
    return (key == K_DOWN) - (key == K_UP);
}

static inline Input input_key(int key)
{
    return (Input){.kind = INPUT_KEY, .key = key, .typed = key >= ' ' ? (unsigned char)key : 0};
}

static inline Input input_click(int x, int y)
{
    return (Input){.kind = INPUT_CLICK, .x = x, .y = y};
}

#endif
