/* The range's shells in the air, and the bursts that they leave.
 *
 * A shell flies straight along the barrel, and a time fuse bursts it. So nothing collides: what it
 * hits is whatever is near at that one tick. */
#ifndef TURRET_FLAK_H
#define TURRET_FLAK_H

#include "ttyarcade/fields.h"

#define FLAK_MAX 32

typedef enum { FLAK_SHELL, FLAK_MISS, FLAK_KILL } FlakKind;

typedef struct {
    FlakKind kind;
    Vec3 place; /* of the burst */
    int age, life;
} Flak;

typedef struct {
    Flak items[FLAK_MAX];
    int count;
} Salvo;

/* The speed is a second's worth. */
Flak flak_shell(Vec3 direction, double distance, double speed);
Flak flak_burst(bool hit, Vec3 place);
/* Whether it is a shell whose fuse has run out, to be turned into a burst. */
bool flak_due(const Flak *flak);

void salvo_tick(Salvo *salvo);
/* Whether a shell has only just left the muzzle. */
bool salvo_has_flash(const Salvo *salvo);
void salvo_fields(Salvo *salvo, Fields *fields);

#endif
