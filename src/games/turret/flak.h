/* Shells in the air, and the bursts that they leave.
 *
 * A shell flies straight along the barrel, and a time fuse bursts it. So nothing collides: what it
 * hits is whatever is near at that one tick. */
#ifndef TURRET_FLAK_H
#define TURRET_FLAK_H

#include "ttyarcade/fields.h"

#define FLAK_MAX 32
#define FLAK_FUSE_MAX 180 /* ticks */
#define FLAK_POINTS_MAX 9999
#define SKY_RADIUS 100.0 /* of the radar */

typedef enum { FLAK_SHELL, FLAK_MISS, FLAK_HIT, FLAK_KILL } FlakKind;

typedef struct {
    FlakKind kind;
    Vec3 place; /* of the burst */
    int age, life;
    int points; /* shown by a kill */
} Flak;

typedef struct {
    Flak items[FLAK_MAX];
    int count;
} Sky;

/* The ticks that a shell takes to fly so far, at so much a second. */
int flak_fuse(double distance, double speed);
Flak flak_shell(Vec3 direction, double distance, double speed);
Flak flak_burst(FlakKind kind, Vec3 place, int points);
Vec3 flak_position(const Flak *flak);
/* Whether it is a shell whose fuse has run out, for the mode to turn into a burst. */
bool flak_due(const Flak *flak);
/* Whether its burst catches something at that place. */
bool flak_catches(const Flak *flak, Vec3 place);

/* A full sky takes no more. */
void sky_add(Sky *sky, Flak flak);
void sky_tick(Sky *sky);
/* Whether a shell has only just left the muzzle. */
bool sky_has_flash(const Sky *sky);
void sky_fields(Sky *sky, Fields *fields);

#endif
