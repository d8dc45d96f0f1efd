/* What is worked out about the coming wave and the gun at the cursor. It takes milliseconds, so it
 * is kept between frames. */
#ifndef TURRET_OUTLOOK_H
#define TURRET_OUTLOOK_H

#include "../rules/rehearsal.h"
#include "reach.h"
#include "tip.h"
#include "toll.h"

typedef struct {
    Coverage coverage;
    bool forecast; /* there is one: only in a lull, and not for a watcher */
    Rehearsal standing;
    Counsel counsel; /* on what gets through in that; with no remedy if nothing does */
    TiltTip tip;
    bool rescue;    /* the base has fallen, and one tilt would hold it on a retry */
    Rehearsal rest; /* of a raid, if no more orders are given */
} WaveOutlook;

#endif
