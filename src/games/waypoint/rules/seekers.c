/* What chases the drone in the hunt. */
#include "hunt.h"

#define LAUNCH_GAP 13.0 /* from the drone */
#define AMBUSH_GAP 8    /* so that it meets the rock behind the drone within two steps */
#define SIGHT 6.0       /* within which a dart has eyes for nothing but the drone */
#define LANCE_RANGE 13.0
#define FEELER 4.0
#define CAREFUL_RATE 6.0
#define FLEEING_SPEED 3.5
#define CLASH 1.4 /* between two of them */
#define WARDEN_CLASH 3.2
#define SWOOP_RANGE 11.0
#define KNOCK 9.0      /* units that a hit throws the Warden */
#define ESCORT_GAP 7.0 /* from the drone */
#define ESCORT_TRIES 40
#define RAM_REACH 0.7 /* beyond their own */

const char *const seeker_names[] = {"dart", "owl", "lancer", "warden", NULL};

static const struct {
    double speed, gain; /* units a second, and how many more in each round */
    double rate, reach;
    bool soars; /* over all that is solid */
} builds[SEEKER_KINDS] = {
    [SEEKER_DART] = {5, 0.2, 1.7, 1.1, false},
    [SEEKER_OWL] = {2.8, 0.12, 4, 1.2, true},
    [SEEKER_LANCER] = {4, 0.1, 0, 1.1, false},
    [SEEKER_WARDEN] = {3.2, 0, 2.5, WARDEN_REACH, true},
};

bool seeker_is_flying(const Seeker *seeker)
{
    return !seeker->warning && !seeker->wreck;
}

static double bearing(Vec3 from, Vec3 to)
{
    return arctan2(to.y - from.y, to.x - from.x);
}

static Vec3 unit(double angle)
{
    return vec3(cosine(angle), sine(angle), 0);
}

/* A round must not run out of lancers to smash its cages with. */
static bool needs_spare(const Hunt *hunt)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        if (hunt->seekers[i].kind == SEEKER_LANCER)
            return false;
    return hunt->cages.count;
}

/* Returns whether there was room for it, that far from the drone. */
static bool admit(Hunt *hunt, SeekerKind kind, double gap)
{
    if (hunt->seeker_count == HUNT_SEEKER_MAX)
        return false;
    Vec3 inlet = kind == SEEKER_WARDEN ? vec3(GRID_WIDTH - 7, HUNT_ORIGIN.y, 0)
                                       : spot_middle(hunt_open_spot(hunt_map(hunt), &hunt->inlets));
    if (drone_within(&hunt->drone, inlet, gap))
        return false;
    for (int i = 0; i < hunt->seeker_count; i++)
        if (drone_within(&hunt->seekers[i].drone, inlet, SIGHT))
            return false;
    hunt->seekers[hunt->seeker_count++] =
        (Seeker){.kind = kind,
                 .drone = {inlet, bearing(inlet, hunt->drone.place)},
                 .warning = SEEKER_WARNING};
    return true;
}

/* The Warden comes first in every life, wherever the roster has got to. */
static void launch(Hunt *hunt)
{
    bool warden = hunt->round == STAGE_COUNT && !hunt->seeker_count;
    char initial = hunt_stage(hunt)->roster[hunt->launched];
    SeekerKind kind = warden           ? SEEKER_WARDEN
                      : initial == 'o' ? SEEKER_OWL
                      : initial == 'd' ? SEEKER_DART
                                       : SEEKER_LANCER;
    if ((!initial && !warden && !needs_spare(hunt)) || !admit(hunt, kind, LAUNCH_GAP))
        return;
    hunt->launched += initial && !warden;
    hunt->fuse = hunt_stage(hunt)->launch_ticks;
}

void seekers_ambush(Hunt *hunt)
{
    hunt->seekers[0] = (Seeker){.kind = SEEKER_LANCER,
                                .drone = {vec3(HUNT_ORIGIN.x + AMBUSH_GAP, HUNT_ORIGIN.y, 0), PI},
                                .lance = LANCE_TICKS};
    hunt->seeker_count = hunt->launched = 1;
    hunt->fuse = TICK_RATE;
}

static bool is_open(const Hunt *hunt, Vec3 from, double angle, double length)
{
    Vec3 way = unit(angle);
    for (int half = 1; half <= 2 * length; half++)
        if (hunt_is_aground(hunt_map(hunt), vec_along(from, way, half / 2.0), hunt->clock))
            return false;
    return true;
}

/* The open way that is nearest to that angle, trying first the side that it already leans to. */
static double feel_way(const Hunt *hunt, const Drone *drone, double angle)
{
    double side = angle_wrap(drone->heading - angle) < 0 ? -1 : 1;
    for (int i = 0; i < 16; i++) {
        int swing = i <= 5 ? i : i <= 10 ? 5 - i : i - 5;
        double trial = angle + side * swing * PI / 8;
        if (is_open(hunt, drone->place, trial - 0.2, FEELER) &&
            is_open(hunt, drone->place, trial + 0.2, FEELER))
            return trial;
    }
    return angle;
}

static void head(const Hunt *hunt, Seeker *seeker, double angle, double speed, double rate)
{
    seeker->drone.turned = 0;
    hunt_glide(hunt_map(hunt), &seeker->drone,
               vec_along(seeker->drone.place, unit(angle), GRID_WIDTH), speed, rate);
}

/* The Warden aims a stride ahead of the drone, so to dodge it takes a change of course. */
static void aim_swoop(const Hunt *hunt, Seeker *warden)
{
    double lead = fmin(vec_distance(hunt->drone.place, spot_middle(hunt->waypoint)), HUNT_STRIDE);
    warden->drone.heading =
        bearing(warden->drone.place, vec_along(hunt->drone.place, unit(hunt->drone.heading), lead));
    warden->lance = LANCE_TICKS + AIM_TICKS - hunt->hits * AIM_TICKS / 5;
}

static void move_seeker(const Hunt *hunt, Seeker *seeker)
{
    Drone *drone = &seeker->drone;
    double gap = vec_distance(drone->place, hunt->drone.place);
    double angle = bearing(drone->place, hunt->drone.place);
    double speed = builds[seeker->kind].speed + builds[seeker->kind].gain * hunt->round;
    bool soars = builds[seeker->kind].soars;
    if (seeker->kind == SEEKER_WARDEN)
        speed += hunt->hits;
    if (hunt->charge) {
        /* They flee, but turn back at the edge, so that they stay within reach. */
        Vec3 beyond = vec_along(drone->place, unit(angle), -FEELER);
        angle = spot_on_grid(spot_under(beyond))
                    ? angle + PI
                    : bearing(drone->place, vec3(GRID_WIDTH / 2.0, GRID_HEIGHT / 2.0, 0));
        seeker->lance = 0;
        head(hunt, seeker, feel_way(hunt, drone, angle),
             FLEEING_SPEED + (seeker->kind == SEEKER_WARDEN) * hunt->hits, CAREFUL_RATE);
    } else if (seeker->lance) {
        if (--seeker->lance < LANCE_TICKS)
            head(hunt, seeker, drone->heading, LANCE_SPEED, 0);
        if (soars && !spot_on_grid(spot_under(vec_along(drone->place, unit(drone->heading), 2))))
            seeker->lance *= seeker->lance >= LANCE_TICKS;
    } else if (seeker->kind == SEEKER_WARDEN && gap < SWOOP_RANGE) {
        aim_swoop(hunt, seeker);
    } else if (seeker->kind == SEEKER_LANCER && gap < LANCE_RANGE &&
               is_open(hunt, drone->place, angle, gap)) {
        drone->heading = angle;
        seeker->lance = AIM_TICKS + LANCE_TICKS;
    } else if (soars || (seeker->kind == SEEKER_DART && gap < SIGHT)) {
        head(hunt, seeker, angle, speed, builds[seeker->kind].rate);
    } else {
        head(hunt, seeker, feel_way(hunt, drone, angle), speed, CAREFUL_RATE);
    }
}

static void wreck(Hunt *hunt, Seeker *seeker)
{
    if (seeker->wreck || seeker->kind == SEEKER_WARDEN)
        return;
    seeker->wreck = 1;
    /* Spares pay nothing, or a cage could be milked. */
    if (hunt->wrecks == hunt->launched)
        return;
    hunt->wrecks++;
    hunt_award(hunt, seeker->drone.place, WRECK_POINTS);
}

/* Away from the drone, or as near to that as keeps it in the picture. */
static void knock_back(const Hunt *hunt, Drone *warden)
{
    double away = bearing(hunt->drone.place, warden->place);
    for (int i = 0; i < 16; i++) {
        int swing = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec3 to = vec_along(hunt->drone.place, unit(away + swing * PI / 8), KNOCK);
        if (to.x > 3 && to.x < GRID_WIDTH - 4 && to.y > 1 && to.y < GRID_HEIGHT - 2) {
            warden->place = to;
            return;
        }
    }
}

/* A hit on the Warden spends the charge. It is thrown clear and stunned, and calls up two owls. */
static void ram(Hunt *hunt, Seeker *seeker)
{
    wreck(hunt, seeker);
    if (seeker->kind != SEEKER_WARDEN)
        return;
    hunt->hits = min_int(hunt->hits + 1, WARDEN_HITS);
    hunt->charge = 0;
    seeker->warning = SEEKER_WARNING;
    hunt_award(hunt, seeker->drone.place, WARDEN_POINTS * hunt->hits);
    if (hunt->hits == WARDEN_HITS)
        return;
    knock_back(hunt, &seeker->drone);
    for (int tries = 0, owls = 0; tries < ESCORT_TRIES && owls < 2; tries++)
        owls += admit(hunt, SEEKER_OWL, ESCORT_GAP);
}

static void collide(Hunt *hunt, Seeker *seeker)
{
    Vec3 place = seeker->drone.place;
    if ((seeker->lance && hunt_smash(hunt, place)) ||
        (!builds[seeker->kind].soars && hunt_is_aground(hunt_map(hunt), place, hunt->clock)))
        wreck(hunt, seeker);
    for (Seeker *other = hunt->seekers; other < seeker; other++)
        if (seeker_is_flying(other) &&
            drone_within(&other->drone, place,
                         other->kind == SEEKER_WARDEN ? WARDEN_CLASH : CLASH)) {
            wreck(hunt, other);
            wreck(hunt, seeker);
        }
    if (hunt->charge && drone_within(&hunt->drone, place, builds[seeker->kind].reach + RAM_REACH))
        ram(hunt, seeker);
}

void seekers_fly(Hunt *hunt)
{
    for (Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count; seeker++) {
        if (seeker->warning) {
            seeker->warning--;
        } else if (!seeker->wreck) {
            move_seeker(hunt, seeker);
            collide(hunt, seeker);
        }
    }
    if (hunt->fuse)
        hunt->fuse--;
    else
        launch(hunt);
}

const Seeker *seekers_captor(const Hunt *hunt)
{
    for (const Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count;
         seeker++)
        if (!hunt->charge && seeker_is_flying(seeker) &&
            drone_within(&hunt->drone, seeker->drone.place, builds[seeker->kind].reach))
            return seeker;
    return NULL;
}
