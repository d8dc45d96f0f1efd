/* What wrecks the hunt's seekers. A blast does all its harm at once, so that how long the player
 * waits changes nothing; only its fire takes time to spread. */
#include "hunt.h"

#define RAM_REACH 0.7 /* beyond their own */
#define SPREAD_TICKS 15

/* A hit stuns it, and brings its owls at once. */
static void hit_warden(Hunt *hunt, Seeker *warden)
{
    if (warden->warning == SEEKER_WARNING || hunt->hits == WARDEN_HITS)
        return;
    hunt->hits++;
    hunt->fuse = hunt->charge = warden->lance = 0;
    warden->warning = SEEKER_WARNING;
    hunt_award(hunt, warden->drone.place, WARDEN_POINTS * hunt->hits);
    if (hunt->hits == WARDEN_HITS) {
        warden->warning = 0;
        warden->wreck = 1;
    }
}

typedef struct {
    Vec3 place;
    double reach;
    int delay;
} Detonation;

/* Those of one chain, in which each seeker and each keg goes off once at most. */
typedef struct {
    int count;
    Detonation all[HUNT_SEEKER_MAX + ROUTE_MAX];
} Detonations;

static void fell(Hunt *hunt, Seeker *seeker, int delay, Detonations *blasts)
{
    if (seeker->wreck || seeker->kind == SEEKER_WARDEN)
        return;
    seeker->wreck = 1;
    seeker->warning = delay;
    seeker->lance = 0;
    /* Spares pay nothing, or a round could be milked. */
    if (hunt->wrecks < hunt->launched) {
        hunt->wrecks++;
        hunt_award(hunt, seeker->drone.place, WRECK_POINTS);
    }
    blasts->all[blasts->count++] = (Detonation){seeker->drone.place, WRECK_BLAST, delay};
}

static void light(Hunt *hunt, int keg, int delay, Detonations *blasts)
{
    Vec3 place = spot_middle(hunt->kegs.points[keg].spot);
    /* It would meet the fire, so an owl that gets there first steals nothing. */
    Seeker *first = hunt->seekers;
    if (hunt->seeker_count && first->kind == SEEKER_WARDEN &&
        seeker_course(hunt, first, &(Vec3){0}) == keg)
        hit_warden(hunt, first);
    route_remove(&hunt->kegs, keg);
    if (hunt->round < STAGE_COUNT)
        hunt_award(hunt, place, KEG_POINTS);
    if (hunt->seeker_count < HUNT_SEEKER_MAX)
        hunt->seekers[hunt->seeker_count++] =
            (Seeker){.kind = SEEKER_KEG, .drone.place = place, .warning = delay, .wreck = 1};
    blasts->all[blasts->count++] = (Detonation){place, KEG_BLAST, delay};
}

/* Only a keg's blast is enough to hurt the Warden. */
static void spread(Hunt *hunt, Detonations *blasts)
{
    for (const Detonation *blast = blasts->all; blast < blasts->all + blasts->count; blast++) {
        int delay = min_int(blast->delay + SPREAD_TICKS, SEEKER_WARNING);
        for (int i = hunt->seeker_count - 1; i >= 0; i--) {
            Seeker *seeker = &hunt->seekers[i];
            if (!drone_within(&seeker->drone, blast->place, blast->reach))
                continue;
            if (seeker->kind == SEEKER_WARDEN && blast->reach > WRECK_BLAST)
                hit_warden(hunt, seeker);
            fell(hunt, seeker, delay, blasts);
        }
        for (int keg; (keg = hunt_keg_at(hunt, blast->place, blast->reach)) >= 0;)
            light(hunt, keg, delay, blasts);
    }
}

static void wreck(Hunt *hunt, Seeker *seeker)
{
    Detonations blasts = {0};
    fell(hunt, seeker, 0, &blasts);
    spread(hunt, &blasts);
}

void wrecks_ignite(Hunt *hunt, int keg)
{
    if (keg < 0)
        return;
    Detonations blasts = {0};
    light(hunt, keg, 0, &blasts);
    spread(hunt, &blasts);
}

void wrecks_collide(Hunt *hunt, Seeker *seeker)
{
    Vec3 place = seeker->drone.place;
    wrecks_ignite(hunt, seeker_keg(hunt, seeker));
    if (hunt->charge && drone_within(&hunt->drone, place, seeker_reach(seeker) + RAM_REACH)) {
        if (seeker->kind == SEEKER_WARDEN)
            hit_warden(hunt, seeker);
        wreck(hunt, seeker);
    }
}

void wrecks_burn(Hunt *hunt)
{
    int kept = 0;
    for (Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count; seeker++) {
        if (seeker->wreck && seeker->warning)
            seeker->warning--;
        else if (seeker->wreck)
            seeker->wreck++;
        if (seeker->wreck <= SEEKER_WRECK_TICKS)
            hunt->seekers[kept++] = *seeker;
    }
    hunt->seeker_count = kept;
}
