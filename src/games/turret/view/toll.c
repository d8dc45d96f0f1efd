#include "toll.h"

#include <stdio.h>
#include <string.h>

// clang-format off
static const char *const counters[BREED_COUNT] = {
    [BREED_WASP] = "Flak bursts and Gatlings thin out wasps.",
    [BREED_TRUCK] = "Gatlings on level ground stop what keeps low.",
    [BREED_MISSILE] = "Gatlings turn fast enough for missiles.",
    [BREED_BOMBER] = "Flak, or a gun tilted back, reaches bombers.",
    [BREED_TANK] = "A Rail or a Drill pierces armour.",
    [BREED_SUB] = "Spread guns along the route, to catch subs surfacing.",
    [BREED_HIVE] = "Flak far up the route bursts hives early.",
    [BREED_ZEPPELIN] = "Lock it, and fire the rockets when its hatch opens.",
    [BREED_JUGGERNAUT] = "Rails pierce it; lock its saucers first.",
    [BREED_DRAGON] = "Lock it, and fire the rockets when its mouth opens.",
    [BREED_COPTER] = "Lock copters before they come near your guns.",
    [BREED_SAUCER] = "Lock saucers first: they shield the rest.",
    [BREED_GHOST] = "A Beam or a lock shows ghosts to your guns.",
};
// clang-format on

static int cost_of(const int *leaks, int breed)
{
    return leaks[breed] * turret_breeds[breed].harm;
}

/* The breed that cost most, but for those with a bit in `listed`; or -1. */
static int worst_breed(const int *leaks, int listed)
{
    int worst = -1, most = 0;
    for (int breed = 0; breed < BREED_COUNT; breed++)
        if (!(listed >> breed & 1) && cost_of(leaks, breed) > most) {
            worst = breed;
            most = cost_of(leaks, breed);
        }
    return worst;
}

bool toll_list(char *text, const Defend *defend)
{
    int listed = 0;
    text_copy(text, TOLL_SIZE, "Got through:");
    for (int breed = worst_breed(defend->leaks, 0); breed >= 0;
         breed = worst_breed(defend->leaks, listed)) {
        int count = defend->leaks[breed];
        size_t used = strlen(text), room = TOLL_SIZE - used;
        int length = snprintf(text + used, room, "%s %d %s%s -%d", listed ? "," : "", count,
                              site_breed_name(defend_site(defend), (BreedId)breed),
                              count > 1 ? "s" : "", cost_of(defend->leaks, breed));
        if ((size_t)length >= room) {
            text[used] = '\0';
            break;
        }
        listed |= 1 << breed;
    }
    return listed;
}

const char *toll_counter(const int leaks[BREED_COUNT])
{
    int worst = worst_breed(leaks, 0);
    return worst < 0 ? NULL : counters[worst];
}
