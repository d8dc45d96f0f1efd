/* A solo game beside its score table: the score to beat while it runs, and the result at its end.
 */
#ifndef SCREENS_RESULT_H
#define SCREENS_RESULT_H

#include "../play/play.h"
#include "ttyarcade/session.h"

/* At the right of a row, in as many words as fit. */
void result_draw_target(const Session *session, Canvas *row);

/* The panel, with a hint for its last row, and one or "" for the row above. */
void result_draw(const Play *play, const Session *session, Canvas *stage, const char *keys,
                 const char *offer);

#endif
