/* What a player does at the terminal: a key or the mouse. Views turn these into moves. */
#ifndef TTYARCADE_INPUT_H
#define TTYARCADE_INPUT_H

#include "ttyarcade/time.h"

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

typedef enum { MOUSE_OFF, MOUSE_CLICKS, MOUSE_DRAGS } Mouse;
typedef enum { INPUT_NONE, INPUT_KEY, INPUT_CLICK, INPUT_DRAG, INPUT_RELEASE } InputKind;

typedef struct {
    InputKind kind;
    int key;
    unsigned char typed; /* the first byte of its UTF-8; 0 for an arrow, Enter and the like */
    bool shift;          /* a capital, a shifted arrow, or the right mouse button */
    int x, y;            /* the mouse, in cells of the game's canvas; may lie outside it */

    /* How late the player's screen was, as in Lag. A click is judged against that frame. */
    int lag, slack;

    int wide;    /* the character typed, if it is beyond ASCII */
    bool pasted; /* so it is text for a prompt, and never a key */
} Input;

/* The character typed, or 0. */
static inline int input_character(const Input *input)
{
    return input->wide ? input->wide : input->typed;
}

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
