#include "toll.h"

#include <stdio.h>
#include <string.h>

#include "reach.h"

// clang-format off
static const char *const counters[BREED_COUNT] = {
    [BREED_WASP] = "Flak bursts and Gatlings thin out wasps.",
    [BREED_TRUCK] = "Gatlings on level ground stop trucks and boats.",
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
    [BREED_BARON] = "Lock it, and fire the rockets when its bay opens.",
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
        int length = snprintf(text + used, room, "%s %d %s%s (-%d)", listed ? "," : "", count,
                              site_breed_name(defend_site(defend), (BreedId)breed), plural(count),
                              cost_of(defend->leaks, breed));
        if ((size_t)length >= room) {
            text[used] = '\0';
            break;
        }
        listed |= 1 << breed;
    }
    return listed;
}

/* By where it comes in. */
static const char *route_name(const Defend *defend, int route)
{
    static const char *const names[3][2] = {
        {"North-west", "North-east"}, {"West", "East"}, {"South-west", "South-east"}};
    Vec3 gate = defend->land.tracks[route].steps[0];
    if (gate.z < 0)
        return "North";
    return names[min_int((int)(3 * gate.z / SITE_DEPTH), 2)][gate.x > SITE_WIDTH / 2.0];
}

/* How the guns stand against one flight. */
typedef struct {
    int flight;
    Cover best;
    int guns;     /* that hit it well */
    bool gatling; /* is among them */
} RouteGuard;

static RouteGuard guard_of(const Defend *defend, int flight)
{
    RouteGuard guard = {.flight = flight, .best = COVER_FAR};
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        Cover cover = reach_cover(defend, tower, flight);
        guard.best = cover > guard.best ? cover : guard.best;
        guard.guns += cover == COVER_HIT;
        guard.gatling |= cover == COVER_HIT && tower->weapon == WEAPON_GATLING;
    }
    return guard;
}

/* Its `best` is COVER_ABSENT if the wave has no flight of that breed. */
static RouteGuard weakest_guard(const Defend *defend, BreedId breed)
{
    const Wave *wave = defend_current_wave(defend);
    RouteGuard weakest = {0};
    for (int i = 0; i < wave_flights(wave); i++) {
        RouteGuard guard = wave->flights[i].breed == breed ? guard_of(defend, i) : weakest;
        if (!weakest.best || guard.best < weakest.best || guard.guns < weakest.guns)
            weakest = guard;
    }
    return weakest;
}

static const char *remedy_for(RouteGuard guard, BreedId breed)
{
    switch (guard.best) {
    case COVER_FAR:
    case COVER_BRIEF: return "Build a gun on a pad beside that route.";
    case COVER_LOW: return "Tilt a gun forward there, or build on the flat.";
    case COVER_HIGH: return "Tilt a gun back there, or build Flak.";
    case COVER_HIT:
        if (breed == BREED_MISSILE ? guard.gatling : breed <= BREED_TANK || breed == BREED_GHOST)
            return "Upgrade the guns on that route, or add one.";
        return counters[breed];
    default: return counters[breed];
    }
}

bool toll_counsel(Counsel *counsel, const Defend *defend, const int leaks[BREED_COUNT])
{
    static const char *const lacks[] = {
        [COVER_FAR] = "no gun is near",      [COVER_LOW] = "guns aim above",
        [COVER_HIGH] = "guns aim below",     [COVER_UNSEEN] = "no Beam reveals",
        [COVER_BRIEF] = "guns barely reach", [COVER_FEEBLE] = "guns barely hurt",
        [COVER_HIT] = "guns cannot stop"};
    int worst = worst_breed(leaks, 0);
    if (worst < 0)
        return false;
    BreedId breed = (BreedId)worst;
    RouteGuard guard = weakest_guard(defend, breed);
    *counsel =
        (Counsel){.remedy = remedy_for(guard, breed), .breed = breed, .flight = guard.flight};
    if (!guard.best)
        return true;
    counsel->route =
        route_name(defend, defend_route(defend, defend_wave_in_hand(defend), guard.flight));
    snprintf(counsel->cause, sizeof counsel->cause, "%s route: %s the %s%s.", counsel->route,
             lacks[guard.best], site_breed_name(defend_site(defend), breed), breed_ending(breed));
    return true;
}

bool toll_foresee(Counsel *counsel, const Defend *defend, const Rehearsal *rehearsal)
{
    int leaks[BREED_COUNT] = {0};
    for (int route = 0; route < ROUTE_COUNT; route++)
        for (int breed = 0; breed < BREED_COUNT; breed++)
            leaks[breed] += rehearsal->leaks[route][breed];
    int fatal = defend->retried ? worst_breed(defend->leaks, 0) : -1;
    return toll_counsel(counsel, defend, fatal >= 0 && leaks[fatal] ? defend->leaks : leaks);
}
