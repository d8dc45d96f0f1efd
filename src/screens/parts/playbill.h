/* The games that a room can be opened for. */
#ifndef SCREENS_PLAYBILL_H
#define SCREENS_PLAYBILL_H

#include "ttyarcade/request.h"
#include "ttyarcade/widgets.h"

#define PLAYBILL_MAX 32

typedef struct {
    Request of[PLAYBILL_MAX];
    int count;
} Playbill;

/* First the games that need nobody to wait for anybody, then the other shared ones, then races. */
void playbill_list(Playbill *playbill);
/* The place of that mode; or else of the game's first; or else 0. */
int playbill_find(const Playbill *playbill, const Game *game, int mode);
/* A mode in one line, as it is played in a room. */
const char *playbill_about(const Mode *mode);
/* A ListItem whose context is the Playbill. */
void playbill_draw_item(const void *playbill, int item, Canvas *row);

#endif
