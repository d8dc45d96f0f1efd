#include "raider.h"

#include "gun.h"
#include "ttyarcade/input.h"

const Breed raider_breeds[BREED_COUNT] = {
    [SKIMMER] = {"skimmer",
                 "_/#\\_",
                 "comes in LOW: tilt toward it",
                 15,
                 2,
                 1,
                 100,
                 {{0, 100, -9, 0}, {0.3, 72, -15, 0}, {0.7, 36, -19, 0}, {1, 8, -22, 0}}},
    [BOMBER] = {"bomber",
                "=o[#]o=",
                "goes HIGH: tilt away, early. Two bursts",
                20,
                5,
                3,
                250,
                {{0, 135, 42, 0}, {0.35, 105, 60, 0}, {0.8, 80, 78, 0}, {1, 10, 89, 0}}},
    [ORBITER] = {"orbiter",
                 "<(#)>",
                 "circles FAST: hit it early or in its dive",
                 20,
                 2,
                 2,
                 200,
                 {{0, 100, 18, 0}, {0.22, 45, 22, 10}, {0.75, 32, 28, 860}, {1, 8, 32, 860}}},
    [PINCER] = {"pincer",
                ">-#-<",
                "a pair that splits: be quick to get both",
                15,
                2,
                1,
                100,
                {{0, 100, 5, 0.3}, {0.35, 76, 5, 0.3}, {0.65, 52, 3, 85}, {1, 8, 2, 90}}},
};

static Leg leg_at(const Raider *raider, int ahead)
{
    double share = fmin((double)(raider->age + ahead) / raider->life, 1);
    const Leg *to = raider_breeds[raider->breed].path + 1;
    while (to->share < share)
        to++;
    const Leg *from = to - 1;
    double along = (share - from->share) / (to->share - from->share);
    return (Leg){share, lerp(from->distance, to->distance, along),
                 lerp(from->elevation, to->elevation, along), lerp(from->turn, to->turn, along)};
}

Vec3 raider_place(const Raider *raider, int ahead)
{
    Leg leg = leg_at(raider, ahead);
    double bearing = raider->bearing + (raider->clockwise ? leg.turn : -leg.turn) * DEGREE;
    return vec_scale(aim_direction((Aim){bearing, leg.elevation * DEGREE}), leg.distance);
}

double raider_sweep(const Raider *raider, int ahead)
{
    return (leg_at(raider, ahead + 1).turn - leg_at(raider, ahead).turn) * DEGREE * TICK_RATE;
}

int raider_ticks_left(const Raider *raider)
{
    return raider->life - raider->age;
}

bool raider_threatens(const Raider *raider)
{
    return raider->state == RAIDER_FLYING && raider->promised < raider_breeds[raider->breed].armour;
}

void raider_fields(Raider *raider, Fields *fields)
{
    static const char *const states[] = {"none", "flying", "down", "struck", NULL};
    const char *names[BREED_COUNT + 1] = {NULL};
    for (int i = 0; i < BREED_COUNT; i++)
        names[i] = raider_breeds[i].name;

    raider->state = field_enum(fields, "state", raider->state, states);
    if (raider->state == RAIDER_NONE)
        return;
    raider->breed = field_enum(fields, "breed", raider->breed, names);
    field_int(fields, "life", &raider->life, 1, RAIDER_LIFE_MAX);
    field_int(fields, "age", &raider->age, 0, RAIDER_LIFE_MAX - 1);
    field_real(fields, "bearing", &raider->bearing, -2 * PI, 2 * PI);
    field_bool(fields, "clockwise", &raider->clockwise);
    field_int(fields, "damage", &raider->damage, 0, raider_breeds[raider->breed].armour);
    field_int(fields, "promised", &raider->promised, 0, raider_breeds[raider->breed].armour);
}
