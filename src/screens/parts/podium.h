/* The first three of a game or of a score table, standing on steps. */
#ifndef SCREENS_PODIUM_H
#define SCREENS_PODIUM_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/text.h"

#define PODIUM_STEPS 3
#define PODIUM_ROWS 9

typedef struct {
    char name[NAME_SIZE];
    Style ink;
    bool own; /* it is whoever looks at it */
    int place;
    char score[12], note[20]; /* on the step and under it */
    const char *speech;       /* or NULL */
} Medallist;

/* One to three of them, best first, from the canvas's second row on: the first is for speech. */
void podium_draw(Canvas *canvas, const Medallist *medallists, int count);

#endif
