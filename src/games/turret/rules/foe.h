/* What attacks the gun of `fort`, and how each kind moves.
 *
 * All is in one upright plane through the gun's pivot, with x to the east and y up. */
#ifndef TURRET_FOE_H
#define TURRET_FOE_H

#include "../levels/watches.h"
#include "ttyarcade/fields.h"

#define FORT_EDGE 19 /* of the picture, either way */
#define FORT_TOP 11
#define FORT_SEA (-7) /* where boats sail */
#define FORT_FAR 60   /* nothing is ever further out */

typedef struct {
    double speed;  /* a second's worth */
    double length; /* half of what it has beyond a plane's */
    double blast;  /* the radius of its own burst */
    int low, high; /* where it may come in */
    int armour, worth;
} FoeBuild;

typedef struct {
    FoeKind kind;
    Vec3 place;
    int heading; /* 1 for east, or -1 */
    bool turned; /* it has been across once */
    int armour;  /* the hits that it can still take */
    int reeling; /* ticks for which the last hit keeps off another */
    int squad;   /* its place in the watch's list */
} Foe;

typedef enum { FOE_GOES_ON, FOE_DROPS_BOMB, FOE_STRIKES, FOE_LEAVES } FoeDeed;

extern const FoeBuild foe_builds[FOE_KINDS];

/* The one so far back in a line that comes in from a side. */
Foe foe_entering(FoeKind kind, int side, int height, int rank);
FoeDeed foe_tick(Foe *foe, double pace);
/* No burst reaches one that is not, so a long chain takes patience. */
bool foe_in_view(const Foe *foe);
bool foe_is_diving(const Foe *foe);
bool foe_is_within(const Foe *foe, Vec3 centre, double radius);
void foe_fields(Foe *foe, Fields *fields);

#endif
