/* What is worked out about the coming wave and the gun at the cursor. It takes milliseconds, so it
 * is kept between frames. */
#ifndef TURRET_OUTLOOK_H
#define TURRET_OUTLOOK_H

#include "../rules/rehearsal.h"
#include "advice.h"
#include "reach.h"

typedef struct {
    Coverage coverage;
    TiltTip tip;
    bool forecast;         /* there is one: only in a lull, and not for a watcher */
    bool planning;         /* a gun or an upgrade has been chosen, but not yet bought */
    Rehearsal standing;    /* by the guns as they are */
    Rehearsal planned;     /* and with that purchase */
    int tilts[JACK_COUNT]; /* the harm with the gun at the cursor level, back and forward */
} WaveOutlook;

#endif
