/* What wrecks the hunt's seekers. A blast does all its harm at once, so that how long the player
 * waits changes nothing; only its fire takes time to spread. */
#include "hunt.h"

#define CLASH 2.2 /* between two of them */
#define WARDEN_CLASH 3.2
#define KNOCK 9.0      /* units that a hit throws the Warden */
#define ESCORT_GAP 7.0 /* from the drone */
#define ESCORT_TRIES 40
#define RAM_REACH 0.7 /* beyond their own */
#define SPREAD_TICKS 10

/* Away from the drone, or as near to that as keeps it in the picture. */
static void knock_back(const Hunt *hunt, Drone *warden)
{
    double away = hunt_bearing(hunt->drone.place, warden->place);
    for (int i = 0; i < 16; i++) {
        int swing = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec3 to = vec_along(hunt->drone.place, hunt_way(away + swing * PI / 8), KNOCK);
        if (to.x > 3 && to.x < GRID_WIDTH - 4 && to.y > 1 && to.y < GRID_HEIGHT - 2) {
            warden->place = to;
            return;
        }
    }
}

/* A hit spends any charge. The Warden is thrown clear and stunned, and calls up two owls. */
static void hit_warden(Hunt *hunt, Seeker *warden)
{
    if (warden->warning || hunt->hits == WARDEN_HITS)
        return;
    hunt->hits++;
    hunt->charge = warden->lance = 0;
    warden->warning = SEEKER_WARNING;
    hunt_award(hunt, warden->drone.place, WARDEN_POINTS * hunt->hits);
    if (hunt->hits == WARDEN_HITS) {
        warden->warning = 0;
        warden->wreck = 1;
        return;
    }
    knock_back(hunt, &warden->drone);
    for (int tries = 0, owls = 0; tries < ESCORT_TRIES && owls < 2; tries++)
        owls += seekers_admit(hunt, SEEKER_OWL, ESCORT_GAP);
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
    if (seeker_is_aground(hunt, seeker))
        wreck(hunt, seeker);
    if (hunt->charge && drone_within(&hunt->drone, place, seeker_reach(seeker) + RAM_REACH)) {
        if (seeker->kind == SEEKER_WARDEN)
            hit_warden(hunt, seeker);
        wreck(hunt, seeker);
    }
    if (!seeker_is_blind(hunt, seeker))
        return;
    for (Seeker *other = hunt->seekers; other < hunt->seekers + hunt->seeker_count; other++) {
        bool warden = seeker->kind == SEEKER_WARDEN || other->kind == SEEKER_WARDEN;
        if (other != seeker && seeker_is_flying(seeker) && seeker_is_flying(other) &&
            drone_within(&other->drone, place, warden ? WARDEN_CLASH : CLASH)) {
            wreck(hunt, other);
            wreck(hunt, seeker);
        }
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
