/* One player's side of Yacht: the box that they point at. */
#ifndef DICE_VIEW_YACHT_UI_H
#define DICE_VIEW_YACHT_UI_H

#include "../rules/yacht.h"
#include "ttyarcade/view.h"

typedef struct {
    bool pointing;
    int box;
    bool warned; /* that asking the coach takes the game off the score table */
    bool asked;  /* the coach, whose answer the cursor has yet to follow */
} YachtUi;

/* A Box, or YACHT_NO_BOX. */
int yacht_cursor(const View *view);
/* Whether it is this player's turn, and they are at the keys. */
bool yacht_is_mine(const View *view, const Yacht *game);
/* For canvas_name. */
const char *yacht_seat_name(const View *view, const Yacht *game, int seat);
Colour yacht_seat_colour(int seat);

void yacht_follow(View *view, const void *state);
void yacht_ui_fields(void *state, Fields *fields);

#endif
