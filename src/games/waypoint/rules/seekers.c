/* What chases the drone in the hunt. A plan has to be able to count on them, so they fly straight
 * at it, over everything, and neither wind nor ice can turn them. */
#include <string.h>

#include "hunt.h"

#define DOOR_GAP 7.0 /* from the drone */
#define ELBOW 3.4    /* behind the one in front */
#define LANCE_RANGE 9.0
#define LANCE_SPARE 18 /* ticks by which a lancer's charge is shorter than the Warden's */
#define FLEEING_SPEED 3.5
#define SWOOP_RANGE 12.0
#define ENTRY_TICKS 20

const char *const seeker_names[] = {"dart", "owl", "lancer", "warden", "keg", NULL};

static const struct {
    double speed, gain; /* units a second, and how many more in each round */
    double reach;
} builds[SEEKER_KINDS] = {
    [SEEKER_DART] = {5, 0.03, 1.3},
    [SEEKER_OWL] = {3.4, 0.05, 1.3},
    [SEEKER_LANCER] = {4.6, 0.05, 1.3},
    [SEEKER_WARDEN] = {6, 0, WARDEN_REACH},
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

int seeker_keg(const Hunt *hunt, const Seeker *seeker)
{
    return hunt_keg_at(hunt, seeker->drone.place, seeker_reach(seeker) + KEG_TOUCH);
}

static Seeker *stand(Hunt *hunt, SeekerKind kind, Vec3 place)
{
    hunt->seekers[hunt->seeker_count] =
        (Seeker){.kind = kind, .drone = {place, hunt_bearing(place, hunt->drone.place)}};
    return &hunt->seekers[hunt->seeker_count++];
}

/* Once the roster is spent, spares come of its last kind. */
static Seeker *stand_next(Hunt *hunt, Vec3 place)
{
    const char *roster = hunt_stage(hunt)->roster;
    char initial = roster[min_int(hunt->launched, (int)strlen(roster) - 1)];
    hunt->launched += hunt->launched < (int)strlen(roster);
    return stand(hunt,
                 initial == 'o'   ? SEEKER_OWL
                 : initial == 'd' ? SEEKER_DART
                                  : SEEKER_LANCER,
                 place);
}

static bool has_room(const Hunt *hunt, Vec3 door)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        if (!hunt->seekers[i].wreck && drone_within(&hunt->seekers[i].drone, door, ELBOW - 1))
            return false;
    return hunt->seeker_count < HUNT_SEEKER_MAX && hunt_keg_at(hunt, door, ELBOW - 1) < 0;
}

/* The Warden fights alone until it is hurt. */
static int full_strength(const Hunt *hunt)
{
    int doors = 0;
    while (hunt_stage(hunt)->doors[doors].x)
        doors++;
    return hunt->round == STAGE_COUNT ? 1 + 2 * hunt->hits : doors;
}

void seekers_reinforce(Hunt *hunt)
{
    const JourneyStage *stage = hunt_stage(hunt);
    int alive = seekers_alive(hunt), wanted = full_strength(hunt) - alive;
    if (wanted <= 0 || (alive && hunt->fuse && --hunt->fuse))
        return;
    for (const Spot *door = stage->doors; door->x && wanted; door++) {
        Vec3 place = spot_middle(*door);
        if (drone_within(&hunt->drone, place, DOOR_GAP))
            place.x = fmod(place.x + GRID_WIDTH / 2.0, GRID_WIDTH);
        if (has_room(hunt, place)) {
            stand_next(hunt, place)->warning = ENTRY_TICKS;
            wanted--;
        }
    }
    hunt->fuse = WAVE_TICKS;
}

void seekers_muster(Hunt *hunt)
{
    if (hunt->round == STAGE_COUNT)
        stand(hunt, SEEKER_WARDEN, vec3(GRID_WIDTH / 2.0, HUNT_ORIGIN.y, 0));
    for (const Spot *post = hunt_stage(hunt)->posts; post->x; post++)
        stand_next(hunt, spot_middle(*post));
    hunt->fuse = WAVE_TICKS;
}

/* One tick. False at the edge of the map, where it stays. */
static bool advance(Drone *drone, double speed)
{
    Vec3 place = vec_along(drone->place, hunt_way(drone->heading), speed * TICK_SECONDS);
    if (!spot_on_grid(spot_under(place)))
        return false;
    drone->place = place;
    return true;
}

static void charge(Seeker *seeker)
{
    int spent = seeker->kind == SEEKER_WARDEN ? 0 : LANCE_SPARE;
    if (--seeker->lance < LANCE_TICKS &&
        (!advance(&seeker->drone, LANCE_SPEED) || seeker->lance <= spent))
        seeker->lance = 0;
}

/* To queue keeps them apart without bending any line. */
static bool is_held_up(const Hunt *hunt, const Seeker *seeker)
{
    double gap = vec_distance(seeker->drone.place, hunt->drone.place);
    for (const Seeker *other = hunt->seekers; other < hunt->seekers + hunt->seeker_count; other++)
        if (other != seeker && !other->wreck &&
            drone_within(&other->drone, seeker->drone.place,
                         ELBOW + (other->kind == SEEKER_WARDEN) * WARDEN_REACH) &&
            vec_distance(other->drone.place, hunt->drone.place) < gap)
            return true;
    return false;
}

void seeker_move(const Hunt *hunt, Seeker *seeker)
{
    Drone *drone = &seeker->drone;
    bool warden = seeker->kind == SEEKER_WARDEN;
    if (hunt->charge) {
        seeker->lance = 0;
        drone->heading = hunt_bearing(hunt->drone.place, drone->place);
        advance(drone, FLEEING_SPEED);
        return;
    }
    if (seeker->lance) {
        charge(seeker);
        return;
    }
    drone->heading = hunt_bearing(drone->place, hunt->drone.place);
    if ((warden || seeker->kind == SEEKER_LANCER) &&
        drone_within(drone, hunt->drone.place, warden ? SWOOP_RANGE : LANCE_RANGE))
        seeker->lance = LANCE_TICKS + AIM_TICKS;
    else if (warden || !is_held_up(hunt, seeker))
        advance(drone, builds[seeker->kind].speed + builds[seeker->kind].gain * hunt->round);
}

int seeker_course(const Hunt *hunt, const Seeker *seeker, Vec3 *end)
{
    Seeker ghost = *seeker;
    int keg = -1;
    if (!ghost.lance)
        ghost.drone.heading = hunt_bearing(ghost.drone.place, hunt->drone.place);
    for (bool going = true; going && keg < 0; keg = seeker_keg(hunt, &ghost)) {
        if (seeker->lance) {
            charge(&ghost);
            going = ghost.lance;
        } else {
            going = advance(&ghost.drone, LANCE_SPEED) &&
                    !drone_within(&ghost.drone, hunt->drone.place, seeker_reach(seeker));
        }
    }
    *end = ghost.drone.place;
    return keg;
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
