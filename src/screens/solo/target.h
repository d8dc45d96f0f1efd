/* The score to beat, while a solo game runs. */
#ifndef SCREENS_TARGET_H
#define SCREENS_TARGET_H

#include "ttyarcade/session.h"

/* At the right of a row, in as many words as fit. */
void target_draw(const Session *session, Canvas *row);

#endif
