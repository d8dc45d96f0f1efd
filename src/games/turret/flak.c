#include "flak.h"

#include "ttyarcade/input.h"

/* A burst widens with distance, so that a settled gun always hits and any other soon misses. */
#define SPREAD (3 * DEGREE)
#define FLASH_TICKS 6

int flak_fuse(double distance, double speed)
{
    return clamp_int(nearest_int(distance / speed * TICK_RATE), 1, FLAK_FUSE_MAX);
}

Flak flak_shell(Vec3 direction, double distance, double speed)
{
    return (Flak){FLAK_SHELL, vec_scale(direction, distance), 0, flak_fuse(distance, speed), 0};
}

Flak flak_burst(FlakKind kind, Vec3 place, int points)
{
    static const int lives[] = {[FLAK_MISS] = 20, [FLAK_HIT] = 12, [FLAK_KILL] = 56};
    return (Flak){kind, place, 0, lives[kind], points};
}

Vec3 flak_position(const Flak *flak)
{
    return flak->kind == FLAK_SHELL ? vec_scale(flak->place, (double)flak->age / flak->life)
                                    : flak->place;
}

bool flak_due(const Flak *flak)
{
    return flak->kind == FLAK_SHELL && flak->age >= flak->life;
}

bool flak_catches(const Flak *flak, Vec3 place)
{
    return vec_distance(flak->place, place) <= SPREAD * vec_length(flak->place);
}

void sky_add(Sky *sky, Flak flak)
{
    if (sky->count < FLAK_MAX)
        sky->items[sky->count++] = flak;
}

void sky_tick(Sky *sky)
{
    int kept = 0;
    for (int i = 0; i < sky->count; i++) {
        Flak flak = sky->items[i];
        if (flak.age++ < flak.life)
            sky->items[kept++] = flak;
    }
    sky->count = kept;
}

bool sky_has_flash(const Sky *sky)
{
    for (int i = 0; i < sky->count; i++)
        if (sky->items[i].kind == FLAK_SHELL && sky->items[i].age < FLASH_TICKS)
            return true;
    return false;
}

void sky_fields(Sky *sky, Fields *fields)
{
    static const char *const kinds[] = {"shell", "miss", "hit", "kill", NULL};
    field_int(fields, "flak_count", &sky->count, 0, FLAK_MAX);
    for (int i = 0; i < sky->count; i++) {
        Flak *flak = &sky->items[i];
        fields_enter(fields, "flak", i);
        flak->kind = field_enum(fields, "kind", flak->kind, kinds);
        field_vec(fields, "place", &flak->place, 3 * SKY_RADIUS);
        field_int(fields, "life", &flak->life, 1, FLAK_FUSE_MAX);
        field_int(fields, "age", &flak->age, 0, flak->life);
        field_int(fields, "points", &flak->points, 0, FLAK_POINTS_MAX);
        fields_leave(fields);
    }
}
