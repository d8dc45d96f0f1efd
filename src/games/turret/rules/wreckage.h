/* What is left of the foes of `fort`. It falls into the sea and harms nothing. */
#ifndef TURRET_WRECKAGE_H
#define TURRET_WRECKAGE_H

#include "foe.h"

#define WRECKAGE_PIECES 5
#define WRECKAGE_SPLASH_TICKS 30

typedef struct {
    Vec3 from;
    int heading;
    int age;
} Wreck;

typedef struct {
    Wreck pieces[WRECKAGE_PIECES];
    int count;
} Wreckage;

void wreckage_add(Wreckage *wreckage, const Foe *foe);
void wreckage_tick(Wreckage *wreckage);
void wreckage_fields(Wreckage *wreckage, Fields *fields);

/* Where it is at an age. */
Vec3 wreck_place(const Wreck *wreck, int age);
/* Ticks since it met the water, which are below 0 while it falls. */
int wreck_soaked(const Wreck *wreck);

#endif
