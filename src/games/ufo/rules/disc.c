#include "disc.h"

#define TRAP_HEIGHT 1.0
#define LOWEST_DOME (1.6 * NOTCH) /* so that the smallest saucer has room for one */
#define SWAY_RATE 3.0             /* radians a second */
#define SHIP_BOB_RATE 0.9
#define SHIP_DROP 16.0 /* it arrives from this far above its station */
#define SPUR_RATE 0.8  /* radians a second */
#define STING_RATE 1.5
#define SAVED_VECTOR_MAX 1e6
#define SAVED_SIZE_MAX 80

const char *const ufo_colour_names[] = {"green", "red", "magenta", NULL};
const char *const ufo_boss_names[] = {"mothership", "rustler", "scorpion",
                                      "kraken",     "phantom", NULL};

Vec3 ufo_launch_velocity(double speed, double elevation, double heading)
{
    double level = speed * cosine(elevation * DEGREE);
    return vec3(level * sine(heading * DEGREE), speed * sine(elevation * DEGREE),
                -level * cosine(heading * DEGREE));
}

Vec3 ufo_trap(double across)
{
    return vec3(across * TRAP_REACH, TRAP_HEIGHT, -TRAP_DEPTH);
}

double ufo_herd_across(int which)
{
    static const double across[HERD_SIZE] = {-0.5, -0.27, 0.27, 0.5};
    return across[which];
}

static Vec3 between(Vec3 from, Vec3 to, double share)
{
    return vec_along(from, vec_sub(to, from), share);
}

/* From 0 at one age to 1 at the other. */
static double progress(int age, int from, int to)
{
    return clamp((double)(age - from) / max_int(to - from, 1), 0, 1);
}

static Vec3 thrown_place(const Disc *disc, int age)
{
    double time = age * TICK_SECONDS;
    return vec_along(disc->origin, vec_along(disc->velocity, disc->pull, time / 2), time);
}

/* The throw fades out as the engines take over, so that the path bends and does not break. */
static Vec3 diving_place(const Disc *disc, int age)
{
    double share = progress(age, disc->turn, disc->life);
    return between(thrown_place(disc, age), disc->goal, share * share * (3 - 2 * share));
}

static Vec3 abducting_place(const Disc *disc, int age)
{
    double to_come = 1 - progress(age, 0, disc->turn);
    double gone = progress(age, disc->life - ESCAPE_TICKS, disc->life);
    Vec3 away = vec_add(disc->goal, vec3(0, 16, -25));
    return between(between(disc->goal, disc->origin, to_come * to_come), away, gone * gone);
}

static Vec3 shipborne_place(const Disc *disc, int ship_age)
{
    static const struct {
        double reach, rate, bob;
        int stride; /* ticks that it stays in one place */
    } gaits[BOSS_COUNT] = {[BOSS_MOTHERSHIP] = {7, 0.4, 0, 1},
                           [BOSS_RUSTLER] = {11, 0.4, 0, 1},
                           [BOSS_SCORPION] = {6, 0.45, 0, 1},
                           [BOSS_KRAKEN] = {7, 0.25, 1.3, 1},
                           [BOSS_PHANTOM] = {12, 1.1, 2, 130}};
    double time = (ship_age - ship_age % gaits[disc->boss].stride) * TICK_SECONDS;
    double to_come = 1 - progress(ship_age, 0, ARRIVAL_TICKS);
    double lift =
        SHIP_DROP * to_come * to_come + gaits[disc->boss].bob * sine(SHIP_BOB_RATE * time);
    return vec_add(thrown_place(disc, ship_age),
                   vec3(gaits[disc->boss].reach * sine(gaits[disc->boss].rate * time), lift, 0));
}

/* Masks go out to their goals and part of the way back, each on an arc of its own, so that they
 * cross twice and one can be followed by eye. The velocity holds the arc's height and the way back.
 */
static Vec3 shuffled_place(const Disc *disc, int age)
{
    double legs = 2 * progress(age, MASK_SHOWN_TICKS, MASK_SETTLED_TICKS);
    Vec3 place = between(disc->origin, disc->goal, fmin(legs, 1));
    place.x += disc->velocity.x * fmax(legs - 1, 0);
    place.y += disc->velocity.y * sine(PI * legs);
    return place;
}

/* From a port's place on its ship. The goal holds the reach of its motion, and how far round it
 * starts. */
static Vec3 port_motion(const Disc *disc, int age)
{
    bool sting = disc->trick == TRICK_STING;
    double angle = disc->goal.z + (sting ? STING_RATE : SPUR_RATE) * age * TICK_SECONDS;
    double rise = sting ? cosine(angle) * cosine(angle) : cosine(angle);
    return vec3(disc->goal.x * sine(angle), disc->goal.y * rise, 0);
}

static Vec3 steady_place(const Disc *disc, int age)
{
    if (disc->trick == TRICK_MASK && disc->role == ROLE_PORT)
        return shuffled_place(disc, age);
    if (disc->trick == TRICK_LASSO && disc->role == ROLE_PORT)
        return between(disc->origin, disc->goal, progress(age, 0, disc->life));
    if (disc->trick >= TRICK_SPUR && disc->role == ROLE_PORT)
        return vec_add(shipborne_place(disc, disc->turn + age), port_motion(disc, age));
    switch (disc->role) {
    case ROLE_RAIDER:
    case ROLE_BOLT: return diving_place(disc, age);
    case ROLE_ABDUCTOR: return abducting_place(disc, age);
    case ROLE_MOTHERSHIP:
    case ROLE_PORT: return shipborne_place(disc, disc->turn + age);
    default: return thrown_place(disc, age);
    }
}

Vec3 ufo_disc_place(const Disc *disc, int age)
{
    Vec3 place = steady_place(disc, age);
    if (disc->sway != 0)
        place.x += disc->sway * sine(SWAY_RATE * age * TICK_SECONDS) * -place.z / TRAP_DEPTH;
    return place;
}

static Silhouette silhouette_at(const Disc *disc, Vec3 place)
{
    /* Above and below the widest line, as shares of the radius. */
    static const double heights[ROLE_COUNT][2] = {
        [ROLE_PLAIN] = {0.66, 0.4}, [ROLE_MOTHERSHIP] = {0.38, 0.28}, [ROLE_PORT] = {0.7, 0.7},
        [ROLE_BOLT] = {0.9, 0.9},   [ROLE_PICKUP] = {1.1, 1.1},       [ROLE_FRIEND] = {0.9, 0.9}};
    bool saucer = disc->role < ROLE_MOTHERSHIP || ufo_disc_is_envoy(disc);
    const double *height = heights[saucer ? ROLE_PLAIN : disc->role];
    double depth = fmax(-place.z, 1);
    double radius = clamp(disc->size * TRAP_DEPTH / depth, NARROWEST, SAVED_SIZE_MAX) * NOTCH / 2;
    Bearing at = {clamp(place.x / depth, -2, 2), clamp((place.y - EYE_HEIGHT) / depth, -2, 2)};
    return (Silhouette){at, radius, fmax(radius * height[0], LOWEST_DOME), radius * height[1],
                        depth};
}

Silhouette ufo_disc_silhouette(const Disc *disc, int age)
{
    return silhouette_at(disc, ufo_disc_place(disc, age));
}

Bearing ufo_silhouette_part(Silhouette seen, int part)
{
    static const double asides[DISC_PARTS] = {0, -0.7, 0.7};
    return bearing_in_range((Bearing){seen.at.across + asides[part] * seen.radius, seen.at.up});
}

/* A saucer is in range with the whole of its rim or not at all. */
static bool in_range(const Disc *disc, int age)
{
    Vec3 place = ufo_disc_place(disc, age);
    Silhouette seen = silhouette_at(disc, place);
    return place.y > 0 && fabs(seen.at.across) + seen.radius <= RANGE_SIDE &&
           seen.at.up < RANGE_TOP;
}

void ufo_disc_launch(Disc *disc, Vec3 origin, Vec3 velocity, Vec3 pull, int delay)
{
    disc->origin = origin;
    disc->velocity = velocity;
    disc->pull = pull;
    disc->age = -delay;
    int life = 0;
    while (life < FLIGHT_MAX && in_range(disc, life))
        life++;
    disc->life = life;
}

bool ufo_disc_flying(const Disc *disc, int ago)
{
    return disc->in_use && disc->age >= ago && disc->age - ago < disc->life;
}

bool ufo_disc_is_saucer(const Disc *disc)
{
    return disc->role <= ROLE_MOTHERSHIP;
}

bool ufo_disc_is_hostile(const Disc *disc)
{
    return disc->role >= ROLE_GUNNER && disc->role <= ROLE_ABDUCTOR;
}

bool ufo_disc_shows_colour(const Disc *disc)
{
    return disc->role < ROLE_PRIZE;
}

bool ufo_disc_is_envoy(const Disc *disc)
{
    return disc->role == ROLE_FRIEND && disc->cargo == FRIEND_ENVOY;
}

int ufo_disc_number(const Disc *disc)
{
    return disc->role == ROLE_PLAIN ? disc->cargo : 0;
}

bool ufo_disc_is_target(const Disc *disc)
{
    return disc->role != ROLE_FRIEND && disc->role != ROLE_MOTHERSHIP;
}

bool ufo_disc_shuffling(const Disc *disc, int age)
{
    return disc->role == ROLE_PORT && disc->trick == TRICK_MASK && age < MASK_SETTLED_TICKS;
}

bool ufo_disc_is_bait(const Disc *disc, int age)
{
    if (disc->role == ROLE_PORT && disc->trick == TRICK_CLAW)
        return (age / CLAW_TICKS + disc->cargo) % 2 != 0;
    return disc->rank || (disc->role == ROLE_BOLT && disc->trick && age < BALL_NEAR_TICKS);
}

bool ufo_disc_is_due(const Disc *disc, int age)
{
    return disc->role == ROLE_PORT && disc->trick != TRICK_MASK && !ufo_disc_is_bait(disc, age);
}

bool ufo_disc_steals(const Disc *disc)
{
    return disc->role == ROLE_ABDUCTOR || (disc->role == ROLE_PORT && disc->trick == TRICK_LASSO);
}

bool ufo_disc_is_threat(const Disc *disc)
{
    return ufo_disc_is_hostile(disc) || disc->role == ROLE_BOLT || ufo_disc_steals(disc);
}

bool ufo_disc_attacking(const Disc *disc, int age)
{
    return (disc->role == ROLE_RAIDER || disc->role == ROLE_BOLT) && age >= disc->turn;
}

/* Format 1 gave armour a role of its own. */
static DiscRole first_format_role(Fields *fields)
{
    static const char *const names[] = {"plain",  "splitter",   "armoured",
                                        "friend", "mothership", NULL};
    static const DiscRole roles[] = {ROLE_PLAIN, ROLE_SPLITTER, ROLE_PLAIN, ROLE_FRIEND,
                                     ROLE_MOTHERSHIP};
    return roles[field_enum(fields, "role", 0, names)];
}

void ufo_disc_fields(Disc *disc, Fields *fields)
{
    static const char *const roles[] = {"plain",  "splitter", "dodger",     "prize", "gunner",
                                        "raider", "abductor", "mothership", "port",  "bolt",
                                        "pickup", "friend",   NULL};
    disc->colour = field_enum(fields, "colour", disc->colour, ufo_colour_names);
    field_int(fields, "armour", &disc->armour, 0, HITS_MAX);
    field_int(fields, "points", &disc->points, 0, POINTS_MAX);
    field_real(fields, "size", &disc->size, 0, SAVED_SIZE_MAX);
    field_vec(fields, "origin", &disc->origin, SAVED_VECTOR_MAX);
    field_vec(fields, "velocity", &disc->velocity, SAVED_VECTOR_MAX);
    field_vec(fields, "pull", &disc->pull, SAVED_VECTOR_MAX);
    field_int(fields, "life", &disc->life, 0, FLIGHT_MAX);
    field_int(fields, "age", &disc->age, -FLIGHT_MAX, disc->life + LAG_MAX);
    if (!fields_since(fields, 2)) {
        disc->role = first_format_role(fields);
        return;
    }
    disc->role = field_enum(fields, "role", disc->role, roles);
    field_int(fields, "cargo", &disc->cargo, 0,
              disc->role == ROLE_PLAIN        ? NUMBERED_MAX
              : disc->role == ROLE_MOTHERSHIP ? RAGE_MAX
              : disc->role == ROLE_PICKUP     ? PICKUP_KINDS - 1
                                              : HERD_SIZE - 1);
    field_vec(fields, "goal", &disc->goal, SAVED_VECTOR_MAX);
    field_real(fields, "sway", &disc->sway, -TRAP_REACH, TRAP_REACH);
    field_int(fields, "turn", &disc->turn, 0, FLIGHT_MAX);
    if (!fields_since(fields, 3))
        return;
    static const char *const tricks[] = {"none", "lasso", "order", "ball", "mask", "hatch",
                                         "spur", "claw",  "sting", "ray",  NULL};
    disc->boss = field_enum(fields, "boss", disc->boss, ufo_boss_names);
    disc->trick = field_enum(fields, "trick", disc->trick, tricks);
    field_int(fields, "rank", &disc->rank, 0, RANK_MAX);
    static const char *const wards[] = {"none", "climb", "escort", "source", NULL};
    if (fields_since(fields, 4))
        disc->ward = field_enum(fields, "ward", disc->ward, wards);
}

void ufo_bearing_fields(Bearing *bearing, Fields *fields)
{
    field_real(fields, "across", &bearing->across, -RANGE_SIDE, RANGE_SIDE);
    field_real(fields, "up", &bearing->up, RANGE_BOTTOM, RANGE_TOP);
}
