/* Up to ten dice in a walled tray. It holds no pointers, so it can be copied.
 *
 * The floor is y = 0, centred on the origin; x runs across and z towards the player. */
#ifndef TTYARCADE_DICE_TRAY_H
#define TTYARCADE_DICE_TRAY_H

#include "ttyarcade/dice/solid.h"
#include "ttyarcade/fields.h"

enum { TRAY_MAX_DICE = 10, TRAY_RECENT_IMPACTS = 8 };

typedef struct {
    Vec3 place;
    double strength; /* from 0, a tap, to 1, the hardest landing */
    int age;         /* in ticks */
} Impact;

typedef struct {
    Pose lay; /* before it was picked up */
    Pose pose;
    Vec3 velocity, spin;
    double still; /* seconds for which it has hardly moved */
    int moving;   /* frames for which it has moved since it was last thrown */
    int throws;   /* more than one if it was cocked or restless */
} TrayDie;

typedef struct {
    int count;
    SolidKind kinds[TRAY_MAX_DICE];
    double half_width, half_depth; /* the walls are at x = +-half_width and z = +-half_depth */
    int impact_count;              /* in this throw: 0 until the first */

    /* The rest is the tray's own. */
    Rng seed, rng; /* the throw's generator, as it began and as it is */
    int ticks;     /* since the throw began */
    TrayDie dice[TRAY_MAX_DICE];
    Impact impacts[TRAY_RECENT_IMPACTS];
} Tray;

/* Lays out the dice at rest, in a tray of a size to suit their number. */
void tray_lay(Tray *tray, const SolidKind *kinds, int count);
/* Picks up each die, shakes it to a random orientation, and throws it up with a random spin.
 * Does nothing unless the tray is at rest. */
void tray_throw(Tray *tray, Rng *rng);
/* One game tick of slow motion, in which a throw lasts about 1.5 s. Impacts stop ageing at rest. */
void tray_tick(Tray *tray);
/* Ends the throw at once, just as ticking would have ended it. */
void tray_finish(Tray *tray);

/* True when every die lies still and flat. A cocked or restless one has been thrown again. */
bool tray_at_rest(const Tray *tray);
/* Where to draw a die. */
Pose tray_pose(const Tray *tray, int die);
/* The number that a die shows, from 1 to its sides, once the tray is at rest. */
int tray_face(const Tray *tray, int die);
/* This throw's latest impact for `back` = 0, the one before for 1, and so on; NULL past the last
 * that is kept. */
const Impact *tray_impact(const Tray *tray, int back);

/* A zeroed tray is an empty one, at rest, and can be saved. A finished throw's impacts are not. */
void tray_fields(Tray *tray, Fields *fields);

#endif
