/* What chases the drone in the hunt. */
#include <string.h>

#include "hunt.h"

#define LAUNCH_GAP 11.0 /* from the drone */
#define LURE_RANGE 9.5  /* from the drone, beyond which they steer round kegs */
#define ELBOW 3.6       /* that they keep between them, while they look where they go */
#define SIGHT 6.0       /* within which a dart has eyes for nothing but the drone */
#define LANCE_RANGE 9.0
#define MUSTER_RANGE 12.5
#define LANCE_SPARE 18 /* ticks by which a lancer stops short, so that a rock has to be close */
#define FEELER 4.0
#define CAREFUL_RATE 6.0
#define FLEEING_SPEED 3.5
#define SWOOP_RANGE 15.0

const char *const seeker_names[] = {"dart", "owl", "lancer", "warden", "keg", NULL};

static const struct {
    double speed, gain; /* units a second, and how many more in each round */
    double rate, reach;
    bool soars; /* over all that is solid */
} builds[SEEKER_KINDS] = {
    [SEEKER_DART] = {5, 0.2, 1.7, 1.1, false},
    [SEEKER_OWL] = {3.4, 0.1, 4, 1.2, true},
    [SEEKER_LANCER] = {4.6, 0.1, 0, 1.1, false},
    [SEEKER_WARDEN] = {5, 0, 2.5, WARDEN_REACH, true},
};

bool seeker_is_flying(const Seeker *seeker)
{
    return !seeker->warning && !seeker->wreck;
}

double seeker_reach(const Seeker *seeker)
{
    return builds[seeker->kind].reach;
}

int seekers_alive(const Hunt *hunt)
{
    int alive = 0;
    for (int i = 0; i < hunt->seeker_count; i++)
        alive += !hunt->seekers[i].wreck;
    return alive;
}

bool seeker_is_blind(const Hunt *hunt, const Seeker *seeker)
{
    return seeker->lance || (seeker->kind == SEEKER_DART && !hunt->charge &&
                             drone_within(&hunt->drone, seeker->drone.place, SIGHT));
}

int seeker_keg(const Hunt *hunt, const Seeker *seeker)
{
    bool warden = seeker->kind == SEEKER_WARDEN;
    if (warden && (!seeker->lance || seeker->lance >= LANCE_TICKS))
        return -1;
    return hunt_keg_at(hunt, seeker->drone.place, warden ? WARDEN_REACH : KEG_REACH + 0.3);
}

bool seeker_is_aground(const Hunt *hunt, const Seeker *seeker)
{
    return !builds[seeker->kind].soars &&
           hunt_is_aground(hunt_map(hunt), seeker->drone.place, hunt->clock);
}

static Seeker *stand(Hunt *hunt, SeekerKind kind, Vec3 place)
{
    hunt->seekers[hunt->seeker_count] =
        (Seeker){.kind = kind, .drone = {place, hunt_bearing(place, hunt->drone.place)}};
    return &hunt->seekers[hunt->seeker_count++];
}

bool seekers_admit(Hunt *hunt, SeekerKind kind, double gap)
{
    if (hunt->seeker_count == HUNT_SEEKER_MAX)
        return false;
    Vec3 inlet = spot_middle(hunt_open_spot(hunt_map(hunt), &hunt->inlets));
    if (drone_within(&hunt->drone, inlet, gap) || !drone_within(&hunt->drone, inlet, 2 * gap) ||
        hunt_keg_at(hunt, inlet, ELBOW) >= 0)
        return false;
    for (int i = 0; i < hunt->seeker_count; i++)
        if (!hunt->seekers[i].wreck && drone_within(&hunt->seekers[i].drone, inlet, SIGHT))
            return false;
    stand(hunt, kind, inlet)->warning = SEEKER_WARNING / 2;
    return true;
}

/* Once the roster is spent, spares come of the same kinds. */
static SeekerKind next_kind(const Hunt *hunt)
{
    const char *roster = hunt_stage(hunt)->roster;
    char initial =
        roster[(roster[hunt->launched] ? hunt->launched : hunt->clock) % (int)strlen(roster)];
    return initial == 'o' ? SEEKER_OWL : initial == 'd' ? SEEKER_DART : SEEKER_LANCER;
}

/* A round keeps about as many in the air as it opens with. */
void seekers_launch(Hunt *hunt)
{
    const JourneyStage *stage = hunt_stage(hunt);
    int alive = seekers_alive(hunt);
    if ((alive > 2 && (alive >= POST_MAX || !stage->posts[alive].x)) ||
        !seekers_admit(hunt, next_kind(hunt), LAUNCH_GAP))
        return;
    hunt->launched += stage->roster[hunt->launched] != 0;
    hunt->fuse = stage->launch_ticks;
}

static bool is_open(const Hunt *hunt, Vec3 from, double angle, double length)
{
    Vec3 way = hunt_way(angle);
    for (int half = 1; half <= 2 * length; half++)
        if (hunt_is_aground(hunt_map(hunt), vec_along(from, way, half / 2.0), hunt->clock))
            return false;
    return true;
}

static bool can_aim(const Hunt *hunt, const Seeker *seeker, double range)
{
    Vec3 from = seeker->drone.place, to = hunt->drone.place;
    double gap = vec_distance(from, to);
    return seeker->kind == SEEKER_LANCER && gap < range &&
           is_open(hunt, from, hunt_bearing(from, to), gap);
}

/* Lancers that can see the drone have already taken aim. */
void seekers_muster(Hunt *hunt)
{
    const JourneyStage *stage = hunt_stage(hunt);
    if (hunt->round == STAGE_COUNT)
        stand(hunt, SEEKER_WARDEN, vec3(GRID_WIDTH - 11, HUNT_ORIGIN.y, 0));
    for (const Spot *post = stage->posts; post->x && stage->roster[hunt->launched]; post++) {
        Seeker *seeker = stand(hunt, next_kind(hunt), spot_middle(*post));
        seeker->lance = can_aim(hunt, seeker, MUSTER_RANGE) ? LANCE_TICKS : 0;
        hunt->launched++;
    }
    hunt->fuse = stage->launch_ticks;
}

/* The open way that is nearest to that angle, trying first the side that it already leans to. */
static double feel_way(const Hunt *hunt, const Seeker *seeker, double angle)
{
    const Drone *drone = &seeker->drone;
    bool lured = !hunt->charge && drone_within(&hunt->drone, drone->place, LURE_RANGE);
    double side = angle_wrap(drone->heading - angle) < 0 ? -1 : 1;
    for (int i = 0; i < 16; i++) {
        int swing = i <= 5 ? i : i <= 10 ? 5 - i : i - 5;
        double trial = angle + side * swing * PI / 8;
        bool open =
            builds[seeker->kind].soars || (is_open(hunt, drone->place, trial - 0.2, FEELER) &&
                                           is_open(hunt, drone->place, trial + 0.2, FEELER));
        if (open &&
            (lured || hunt_keg_at(hunt, vec_along(drone->place, hunt_way(trial), 2.5), 2.8) < 0))
            return trial;
    }
    return angle;
}

static void head(const Hunt *hunt, Seeker *seeker, double angle, double speed, double rate)
{
    seeker->drone.turned = 0;
    hunt_glide(hunt_map(hunt), &seeker->drone,
               vec_along(seeker->drone.place, hunt_way(angle), GRID_WIDTH), speed, rate);
}

/* One tick. False if the charge is spent, or has come to the edge of the map. */
static bool charge(const Hunt *hunt, Seeker *seeker)
{
    Drone *drone = &seeker->drone;
    head(hunt, seeker, drone->heading, LANCE_SPEED, 0);
    double nose = seeker->kind == SEEKER_WARDEN ? 2 : 0.3;
    return (seeker->kind == SEEKER_WARDEN || seeker->lance > LANCE_SPARE) &&
           spot_on_grid(spot_under(vec_along(drone->place, hunt_way(drone->heading), nose)));
}

/* So they meet only when one is lured into another. */
static void keep_apart(const Hunt *hunt, Seeker *seeker)
{
    for (const Seeker *other = hunt->seekers; other < hunt->seekers + hunt->seeker_count; other++) {
        double room = ELBOW + (other->kind == SEEKER_WARDEN) * WARDEN_REACH;
        if (other == seeker || other->wreck || other->lance ||
            !drone_within(&other->drone, seeker->drone.place, room))
            continue;
        Seeker moved = *seeker;
        moved.drone.place = vec_along(
            seeker->drone.place, hunt_way(hunt_bearing(other->drone.place, seeker->drone.place)),
            FLEEING_SPEED * TICK_SECONDS);
        if (!seeker_is_aground(hunt, &moved) && spot_on_grid(spot_under(moved.drone.place)))
            *seeker = moved;
    }
}

/* The Warden aims a stride ahead of the drone, so to dodge it takes a change of course. */
static void aim_swoop(const Hunt *hunt, Seeker *warden)
{
    double lead = fmin(vec_distance(hunt->drone.place, spot_middle(hunt->waypoint)), HUNT_STRIDE);
    warden->drone.heading = hunt_bearing(
        warden->drone.place, vec_along(hunt->drone.place, hunt_way(hunt->drone.heading), lead));
    warden->lance = LANCE_TICKS + AIM_TICKS - hunt->hits * AIM_TICKS / 5;
}

void seeker_move(const Hunt *hunt, Seeker *seeker)
{
    Drone *drone = &seeker->drone;
    double gap = vec_distance(drone->place, hunt->drone.place);
    double angle = hunt_bearing(drone->place, hunt->drone.place);
    double speed = builds[seeker->kind].speed + builds[seeker->kind].gain * hunt->round;
    if (seeker->kind == SEEKER_WARDEN)
        speed += hunt->hits;
    if (hunt->charge) {
        /* They flee, but turn back at the edge, so that they stay within reach. */
        Vec3 beyond = vec_along(drone->place, hunt_way(angle), -FEELER);
        angle = spot_on_grid(spot_under(beyond))
                    ? angle + PI
                    : hunt_bearing(drone->place, vec3(GRID_WIDTH / 2.0, GRID_HEIGHT / 2.0, 0));
        seeker->lance = 0;
        head(hunt, seeker, feel_way(hunt, seeker, angle),
             FLEEING_SPEED + (seeker->kind == SEEKER_WARDEN) * hunt->hits, CAREFUL_RATE);
    } else if (seeker->lance) {
        if (--seeker->lance < LANCE_TICKS && !charge(hunt, seeker))
            seeker->lance = 0;
    } else if (seeker->kind == SEEKER_WARDEN && gap < SWOOP_RANGE) {
        aim_swoop(hunt, seeker);
    } else if (can_aim(hunt, seeker, LANCE_RANGE)) {
        drone->heading = angle;
        seeker->lance = AIM_TICKS + LANCE_TICKS;
    } else if (seeker->kind == SEEKER_WARDEN || seeker_is_blind(hunt, seeker)) {
        head(hunt, seeker, angle, speed, builds[seeker->kind].rate);
    } else {
        head(hunt, seeker, feel_way(hunt, seeker, angle), speed, CAREFUL_RATE);
    }
    if (!seeker_is_blind(hunt, seeker) && seeker->kind != SEEKER_WARDEN)
        keep_apart(hunt, seeker);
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
