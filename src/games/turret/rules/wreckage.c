#include "wreckage.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/time.h"

#define GRAVITY 11.0
#define DRIFT 2.5 /* units a second */
#define WATER (FORT_SEA + 1)

static int fall_ticks(const Wreck *wreck)
{
    return nearest_int(sqrt(2 * fmax(wreck->from.y - WATER, 0) / GRAVITY) * TICK_RATE);
}

Vec3 wreck_place(const Wreck *wreck, int age)
{
    double time = min_int(age, fall_ticks(wreck)) * TICK_SECONDS;
    return vec_add(wreck->from, vec3(wreck->heading * DRIFT * time, -GRAVITY * time * time / 2, 0));
}

int wreck_soaked(const Wreck *wreck)
{
    return wreck->age - fall_ticks(wreck);
}

void wreckage_add(Wreckage *wreckage, const Foe *foe)
{
    bool leaves_any = foe->kind != FOE_BOMB && foe->kind != FOE_KEG;
    if (leaves_any && wreckage->count < WRECKAGE_PIECES)
        wreckage->pieces[wreckage->count++] = (Wreck){foe->place, foe->heading, 0};
}

void wreckage_tick(Wreckage *wreckage)
{
    for (int i = wreckage->count - 1; i >= 0; i--) {
        wreckage->pieces[i].age++;
        if (wreck_soaked(&wreckage->pieces[i]) >= WRECKAGE_SPLASH_TICKS)
            wreckage->pieces[i] = wreckage->pieces[--wreckage->count];
    }
}

void wreckage_fields(Wreckage *wreckage, Fields *f)
{
    field_int(f, "wrecks", &wreckage->count, 0, WRECKAGE_PIECES);
    for (int i = 0; i < wreckage->count; i++) {
        Wreck *wreck = &wreckage->pieces[i];
        fields_enter(f, "wreck", i);
        field_vec(f, "from", &wreck->from, FORT_FAR);
        field_int(f, "heading", &wreck->heading, -1, 1);
        field_int(f, "age", &wreck->age, 0, 10 * TICK_RATE);
        fields_leave(f);
    }
}
