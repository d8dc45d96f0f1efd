#include "flak.h"

#include "ttyarcade/time.h"

#define FUSE_MAX 180 /* ticks */
#define FLASH_TICKS 8
#define PLACE_MAX 300

Flak flak_shell(Vec3 direction, double distance, double speed)
{
    int fuse = clamp_int(nearest_int(distance / speed * TICK_RATE), 1, FUSE_MAX);
    return (Flak){FLAK_SHELL, vec_scale(direction, distance), 0, fuse};
}

Flak flak_burst(bool hit, Vec3 place)
{
    return hit ? (Flak){FLAK_KILL, place, 0, 110} : (Flak){FLAK_MISS, place, 0, 70};
}

bool flak_due(const Flak *flak)
{
    return flak->kind == FLAK_SHELL && flak->age >= flak->life;
}

void salvo_tick(Salvo *salvo)
{
    int kept = 0;
    for (int i = 0; i < salvo->count; i++) {
        Flak flak = salvo->items[i];
        if (flak.age++ < flak.life)
            salvo->items[kept++] = flak;
    }
    salvo->count = kept;
}

bool salvo_has_flash(const Salvo *salvo)
{
    for (int i = 0; i < salvo->count; i++)
        if (salvo->items[i].kind == FLAK_SHELL && salvo->items[i].age < FLASH_TICKS)
            return true;
    return false;
}

void salvo_fields(Salvo *salvo, Fields *fields)
{
    static const char *const kinds[] = {"shell", "miss", "kill", NULL};
    field_int(fields, "flak_count", &salvo->count, 0, FLAK_MAX);
    for (int i = 0; i < salvo->count; i++) {
        Flak *flak = &salvo->items[i];
        fields_enter(fields, "flak", i);
        flak->kind = field_enum(fields, "kind", flak->kind, kinds);
        field_vec(fields, "place", &flak->place, PLACE_MAX);
        field_int(fields, "life", &flak->life, 1, FUSE_MAX);
        field_int(fields, "age", &flak->age, 0, flak->life);
        fields_leave(fields);
    }
}
