/* A solo game beside its score table: the score to beat while it runs, and the result at its end.
 */
#ifndef SCREENS_RESULT_H
#define SCREENS_RESULT_H

#include "ttyarcade/session.h"

/* At the right of a row, in as many words as fit. */
void result_draw_target(const Session *session, Canvas *row);

typedef struct {
    int width, height;
    Style style;
    const char *title;
} ResultFrame;

/* The panel that the result needs, with a last row left for keys. */
ResultFrame result_frame(const Session *session);
void result_draw(const Session *session, Canvas *inside);

#endif
