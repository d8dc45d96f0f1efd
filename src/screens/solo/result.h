/* The end of a solo game: the score, what it has won, its place, and what to do next. */
#ifndef SCREENS_RESULT_H
#define SCREENS_RESULT_H

#include "../play/play.h"
#include "ttyarcade/session.h"

/* The panel's last rows, as hints. With no offer, it tells of the player's progress there. */
typedef struct {
    char offer[96], keys[64];
    bool asks; /* the offer is a question that the keys answer, so it must be read */
} ResultFoot;

void result_draw(const Play *play, const Session *session, Canvas *stage, const ResultFoot *foot);

#endif
