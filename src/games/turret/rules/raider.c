#include "raider.h"

#include <assert.h>
#include <string.h>

#define DIVE_STEPS 7.0 /* from the base, where every raider starts down */
#define SWOOP_STEPS 24 /* of the Dragon, from one height back to the same */
#define ENTRANCE_STEPS 9
#define SUB_STEPS 9 /* that a sub stays up, and then down */
#define LANE_WIDTH 0.55

const Breed *raider_breed(const Raider *raider)
{
    return &turret_breeds[raider->breed];
}

bool raider_furious(const Raider *raider)
{
    return raider_breed(raider)->fury && raider->health <= raider->full_health / 2;
}

Vec3 raider_place(const Raider *raider, const Land *land, int travelled)
{
    const Track *track = &land->tracks[raider->route];
    double steps = (double)travelled / TRAVEL_UNIT;
    double height = clamp((track->count - 1 - steps) / DIVE_STEPS, 0, 1);
    height *= 1 - (double)raider->sunk / SINK_MAX;
    if (raider->breed == BREED_DRAGON)
        height *= (1 + cosine(2 * PI * steps / SWOOP_STEPS)) / 2;
    double aside = raider->lane * LANE_WIDTH;
    return vec_add(track_place(track, steps),
                   vec3(aside, lerp(ALTITUDE_LOW, raider_breed(raider)->altitude, height), aside));
}

int raider_travelled_before(const Raider *raider, int ticks)
{
    assert(ticks >= 0 && ticks <= LAG_MAX);
    int since = raider->age % WAKE_TICKS; /* the newest mark of the wake */
    if (ticks < since)
        return raider->travelled - (raider->travelled - raider->wake[0]) * ticks / since;
    const int *mark = &raider->wake[(ticks - since) / WAKE_TICKS];
    return mark[0] - (mark[0] - mark[1]) * ((ticks - since) % WAKE_TICKS) / WAKE_TICKS;
}

bool raider_submerged(const Raider *raider)
{
    return raider->breed == BREED_SUB && raider->travelled / (SUB_STEPS * TRAVEL_UNIT) % 2;
}

bool raider_is_entering(const Raider *raider)
{
    return raider_breed(raider)->boss && raider->travelled < ENTRANCE_STEPS * TRAVEL_UNIT;
}

bool raider_is_safe(const Raider *raider)
{
    return raider_submerged(raider) || raider_is_entering(raider) ||
           (raider->breed == BREED_BARON && !raider_is_open(raider));
}

bool raider_is_open(const Raider *raider)
{
    return raider_breed(raider)->weak_spot && !raider_is_entering(raider) &&
           raider->age % (SHUT_TICKS + OPEN_TICKS) >= SHUT_TICKS;
}

int raider_ticks_to_change(const Raider *raider)
{
    int into = raider->age % (SHUT_TICKS + OPEN_TICKS);
    return SHUT_TICKS + (into < SHUT_TICKS ? 0 : OPEN_TICKS) - into;
}

int raider_to_go(const Raider *raider, const Land *land)
{
    return (land->tracks[raider->route].count - 1) * TRAVEL_UNIT - raider->travelled;
}

int raider_pace(const Raider *raider, int percent)
{
    const Breed *breed = raider_breed(raider);
    if (raider->stunned)
        return 0;
    if (raider->slowed)
        percent = percent * (breed->boss ? 75 : 45) / 100;
    return (int)(breed->speed * TRAVEL_UNIT * percent / (100 * TICK_RATE));
}

void raider_fly(Raider *raider, const Land *land, int percent)
{
    raider->travelled += raider_pace(raider, percent);
    bool sinking = raider->dragged || (raider->breed == BREED_ZEPPELIN && raider_furious(raider));
    raider->sunk = clamp_int(raider->sunk + (sinking ? 1 : -1), 0, SINK_MAX);
    raider->slowed -= raider->slowed > 0;
    raider->dragged -= raider->dragged > 0;
    raider->stunned -= raider->stunned > 0;
    raider->burning -= raider->burning > 0;
    raider->flash -= raider->flash > 0;
    if (++raider->age % WAKE_TICKS == 0) {
        memmove(raider->wake + 1, raider->wake, sizeof raider->wake - sizeof *raider->wake);
        raider->wake[0] = raider->travelled;
    }
    raider->place = raider_place(raider, land, raider->travelled);
}
