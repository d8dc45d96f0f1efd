#include "rescue.h"

#include "gunner.h"
#include "ttyarcade/time.h"

#define SPEED 12.0 /* units a second, when empty */
#define BURDEN 1.1 /* less, for each aboard */
#define AGILITY 0.14
#define KEEP_OFF 6.9 /* from the gun and its rock */
#define FAR 30
#define SEA (-8.5)
#define GRAVITY 14.0
#define FLAK_RADIUS 1.2 /* beyond a shell's own */
#define CHAIN_RADIUS 3.5
#define CHAIN_TICKS 12
#define BLIMP_POINTS 50
#define SAVED_PER_TRICK 4
#define COUNT_MAX 9999999

int rescue_raft_x(int raft)
{
    return RESCUE_EDGE - RESCUE_STEP_X * raft;
}

static void fill_rafts(Rescue *rescue)
{
    for (int i = 0; i < RESCUE_RAFTS; i++)
        if (!rescue->rafts[i])
            rescue->rafts[i] = 1 + rng_chance(&rescue->rng, 0.75);
}

static void moor_blimps(Rescue *rescue, int side)
{
    int top = rng_int(&rescue->rng, 8, 9);
    for (int i = 0; i < RESCUE_BLIMPS; i++)
        rescue->blimps[i] = vec3(side * (10.5 + 3.5 * i), top - 3 * i, 0);
    rescue->blimp_count = RESCUE_BLIMPS;
}

static void wait_on_deck(Rescue *rescue)
{
    rescue->phase = RESCUE_READY;
    rescue->mark_x = RESCUE_SHIP;
    rescue->mark_y = RESCUE_LOW;
    rescue->place = rescue_goal(rescue);
    rescue->velocity = vec3(0, 0, 0);
    gunner_reset(rescue);
    fill_rafts(rescue);
}

Rescue rescue_new(uint64_t seed)
{
    Rescue rescue = {.lives = RESCUE_LIVES, .rng = rng_seeded(seed)};
    wait_on_deck(&rescue);
    moor_blimps(&rescue, 1);
    return rescue;
}

Vec3 rescue_goal(const Rescue *rescue)
{
    double x = rescue->mark_x, room = KEEP_OFF * KEEP_OFF - x * x;
    return vec3(x, room > 0 ? fmax(rescue->mark_y, ceil(sqrt(room))) : rescue->mark_y, 0);
}

void rescue_steer(Rescue *rescue, int x, int y)
{
    if (rescue->phase != RESCUE_READY && rescue->phase != RESCUE_FLYING)
        return;
    rescue->phase = RESCUE_FLYING;
    rescue->mark_x = clamp_int(x, -RESCUE_EDGE, RESCUE_EDGE);
    rescue->mark_y = clamp_int(y, RESCUE_LOW, RESCUE_HIGH);
}

/* Steps keep to a grid, on which the rafts lie. */
void rescue_nudge(Rescue *rescue, int east, int up)
{
    double y = up > 0 ? rescue_goal(rescue).y : rescue->mark_y;
    rescue_steer(rescue,
                 RESCUE_STEP_X * (nearest_int((double)rescue->mark_x / RESCUE_STEP_X) + east),
                 RESCUE_LOW + RESCUE_STEP_Y * (nearest_int((y - RESCUE_LOW) / RESCUE_STEP_Y) + up));
}

/* A tick later. */
static Vec3 drifted(Vec3 place, Vec3 velocity)
{
    Vec3 next = vec_along(place, velocity, TICK_SECONDS);
    return vec3(clamp(next.x, -FAR, FAR), clamp(next.y, -FAR, FAR), 0);
}

/* From the nearest point of the rock's upright axis, which ends at the pivot. */
static Vec3 off_rock(Vec3 place)
{
    return vec3(place.x, fmax(place.y, 0), 0);
}

/* It goes round the gun by itself, though nearer than is wise. */
static void fly(Rescue *rescue)
{
    Vec3 goal = rescue_goal(rescue), gap = vec_sub(goal, rescue->place), way = vec_unit(gap);
    Vec3 off = off_rock(rescue->place), out = vec_unit(off);
    if (vec_length(off) < KEEP_OFF + 0.05 && vec_dot(way, out) < 0) {
        bool clockwise = arctan2(goal.x, goal.y) > arctan2(rescue->place.x, rescue->place.y);
        way = vec_scale(vec3(out.y, -out.x, 0), clockwise ? 1 : -1);
    }
    Vec3 wanted = vec_scale(way, fmin(SPEED - BURDEN * rescue->aboard, 4 * vec_length(gap)));
    rescue->velocity = vec_along(rescue->velocity, vec_sub(wanted, rescue->velocity), AGILITY);
    rescue->place = vec_along(rescue->place, out, fmax(KEEP_OFF - vec_length(off), 0));
    rescue->place = drifted(rescue->place, rescue->velocity);
}

static bool hovers_over(const Rescue *rescue, int x, double reach)
{
    return rescue->phase == RESCUE_FLYING && rescue->place.y < RESCUE_LOW + 1.5 &&
           fabs(rescue->place.x - x) <= reach;
}

int rescue_raft_below(const Rescue *rescue)
{
    for (int i = 0; i < RESCUE_RAFTS && rescue->aboard < RESCUE_SEATS; i++)
        if (rescue->rafts[i] && hovers_over(rescue, rescue_raft_x(i), RESCUE_STEP_X / 2.0))
            return i;
    return -1;
}

bool rescue_is_unloading(const Rescue *rescue)
{
    return rescue->aboard && hovers_over(rescue, RESCUE_SHIP, RESCUE_STEP_X + 1);
}

int rescue_fares(const Rescue *rescue)
{
    return RESCUE_FARE * rescue->aboard * (2 * rescue->landed + rescue->aboard + 1) / 2;
}

static void add_flare(Rescue *rescue, FlareKind kind, Vec3 place, int points)
{
    rescue->score = min_int(rescue->score + points, COUNT_MAX);
    if (rescue->flare_count < RESCUE_FLARES)
        rescue->flares[rescue->flare_count++] = (Flare){kind, place, 0, points};
}

static void land_castaway(Rescue *rescue)
{
    rescue->aboard--;
    rescue->landed++;
    rescue->saved = min_int(rescue->saved + 1, COUNT_MAX);
    add_flare(rescue, FLARE_FARE,
              vec3(RESCUE_SHIP + 3 * rescue->landed - 8, RESCUE_LOW + 2 + rescue->landed, 0),
              RESCUE_FARE * rescue->landed);
    fill_rafts(rescue);
    if (rescue->saved % SAVED_PER_TRICK)
        return;
    gunner_learn(rescue);
    if (!rescue->blimp_count)
        moor_blimps(rescue, rng_chance(&rescue->rng, 0.5) ? 1 : -1);
}

/* Going down the rope takes half as long as climbing it. */
static void work_winch(Rescue *rescue)
{
    int raft = rescue_raft_below(rescue);
    rescue->winch = raft >= 0                     ? rescue->winch + 1
                    : rescue_is_unloading(rescue) ? rescue->winch + 2
                                                  : 0;
    if (rescue->winch < RESCUE_WINCH_TICKS)
        return;
    rescue->winch = 0;
    if (raft < 0) {
        land_castaway(rescue);
        return;
    }
    rescue->rafts[raft]--;
    rescue->aboard++;
    rescue->landed = 0;
}

/* What flies is longer than it is tall. */
static bool touches(Vec3 craft, Vec3 place, double radius)
{
    return vec_length(vec3(fmax(fabs(craft.x - place.x) - 0.8, 0), craft.y - place.y, 0)) <
           1 + radius;
}

static bool burst_blimp(Rescue *rescue, Vec3 place, double radius)
{
    for (int i = 0; i < rescue->blimp_count; i++)
        if (touches(rescue->blimps[i], place, radius)) {
            add_flare(rescue, FLARE_FIRE, rescue->blimps[i],
                      BLIMP_POINTS * (RESCUE_BLIMPS + 1 - rescue->blimp_count));
            rescue->blimps[i] = rescue->blimps[--rescue->blimp_count];
            return true;
        }
    return false;
}

/* Whether it flies on. */
static bool fly_shell(Rescue *rescue, RescueShell *shell)
{
    shell->place = drifted(shell->place, shell->velocity);
    bool bursts = shell->fuse && !--shell->fuse;
    double radius = bursts ? FLAK_RADIUS : 0;
    if (rescue->phase == RESCUE_FLYING && touches(rescue->place, shell->place, radius)) {
        rescue->phase = RESCUE_FALLING;
        rescue->velocity = vec3(rescue->place.x < 0 ? -2 : 2, 5, 0);
        rescue->lives--;
        rescue->winch = 0;
        add_flare(rescue, FLARE_FIRE, rescue->place, 0);
        return false;
    }
    if (bursts || shell->place.y < SEA)
        add_flare(rescue, bursts ? FLARE_FLAK : FLARE_SPLASH, shell->place, 0);
    return !burst_blimp(rescue, shell->place, radius) && !bursts && shell->place.y >= SEA &&
           shell->place.y < RESCUE_HIGH + 2 && fabs(shell->place.x) < RESCUE_EDGE + 5;
}

static void fly_shells(Rescue *rescue)
{
    int kept = 0;
    for (int i = 0; i < rescue->shell_count; i++)
        if (fly_shell(rescue, &rescue->shells[i]))
            rescue->shells[kept++] = rescue->shells[i];
    rescue->shell_count = kept;
}

static void age_flares(Rescue *rescue)
{
    int kept = 0;
    for (int i = 0; i < rescue->flare_count; i++) {
        Flare flare = rescue->flares[i];
        if (++flare.age % CHAIN_TICKS == 0 && flare.kind == FLARE_FIRE && flare.points)
            burst_blimp(rescue, flare.place, CHAIN_RADIUS);
        if (flare.age < RESCUE_FLARE_TICKS)
            rescue->flares[kept++] = flare;
    }
    rescue->flare_count = kept;
}

/* The next helicopter waits until the sky is still. */
static void fall(Rescue *rescue)
{
    if (rescue->place.y > SEA) {
        rescue->velocity.y = fmax(rescue->velocity.y - GRAVITY * TICK_SECONDS, -FAR);
        rescue->place = drifted(rescue->place, rescue->velocity);
        if (rescue->place.y <= SEA)
            add_flare(rescue, FLARE_SPLASH, rescue->place, 0);
    } else if (!rescue->shell_count && !rescue->flare_count) {
        rescue->aboard = 0;
        if (rescue->lives)
            wait_on_deck(rescue);
        else
            rescue->phase = RESCUE_OVER;
    }
}

void rescue_tick(Rescue *rescue)
{
    if (rescue->phase != RESCUE_FLYING && rescue->phase != RESCUE_FALLING)
        return;
    rescue->flash -= rescue->flash > 0;
    age_flares(rescue);
    fly_shells(rescue);
    if (rescue->phase == RESCUE_FALLING) {
        fall(rescue);
        return;
    }
    fly(rescue);
    work_winch(rescue);
    gunner_tick(rescue, rescue_goal(rescue));
}

/* Whatever a save says, nothing leaves the plane. */
static void point_fields(Fields *f, const char *name, Vec3 *point)
{
    field_vec(f, name, point, FAR);
    fields_require(f, point->z == 0, "a point is out of the plane");
}

static void sky_fields(Rescue *rescue, Fields *f)
{
    static const char *const kinds[] = {"fire", "flak", "splash", "fare", NULL};
    field_int(f, "blimp_count", &rescue->blimp_count, 0, RESCUE_BLIMPS);
    for (int i = 0; i < rescue->blimp_count; i++) {
        fields_enter(f, "blimp", i);
        point_fields(f, "place", &rescue->blimps[i]);
        fields_leave(f);
    }
    field_int(f, "shell_count", &rescue->shell_count, 0, RESCUE_SHELLS);
    for (int i = 0; i < rescue->shell_count; i++) {
        RescueShell *shell = &rescue->shells[i];
        fields_enter(f, "shell", i);
        point_fields(f, "place", &shell->place);
        point_fields(f, "velocity", &shell->velocity);
        fields_require(f, vec_length(shell->velocity) > 1, "a shell stands still");
        field_int(f, "fuse", &shell->fuse, 0, 10 * TICK_RATE);
        fields_leave(f);
    }
    field_int(f, "flare_count", &rescue->flare_count, 0, RESCUE_FLARES);
    for (int i = 0; i < rescue->flare_count; i++) {
        Flare *flare = &rescue->flares[i];
        fields_enter(f, "flare", i);
        flare->kind = field_enum(f, "kind", flare->kind, kinds);
        point_fields(f, "place", &flare->place);
        field_int(f, "age", &flare->age, 0, RESCUE_FLARE_TICKS);
        field_int(f, "points", &flare->points, 0, RESCUE_FARE * RESCUE_SEATS);
        fields_leave(f);
    }
}

void rescue_fields(Rescue *rescue, Fields *f)
{
    static const char *const phases[] = {"off", "ready", "flying", "falling", "over", NULL};
    rescue->phase = field_enum(f, "phase", rescue->phase, phases);
    if (rescue->phase == RESCUE_OFF)
        return;
    point_fields(f, "place", &rescue->place);
    point_fields(f, "velocity", &rescue->velocity);
    field_int(f, "mark_x", &rescue->mark_x, -RESCUE_EDGE, RESCUE_EDGE);
    field_int(f, "mark_y", &rescue->mark_y, RESCUE_LOW, RESCUE_HIGH);
    field_int(f, "aboard", &rescue->aboard, 0, RESCUE_SEATS);
    field_int(f, "landed", &rescue->landed, 0, RESCUE_SEATS - rescue->aboard);
    field_int(f, "winch", &rescue->winch, 0, RESCUE_WINCH_TICKS);
    field_ints(f, "rafts", rescue->rafts, RESCUE_RAFTS, 0, 2);
    gunner_fields(rescue, f);
    sky_fields(rescue, f);
    field_int(f, "lives", &rescue->lives, rescue->phase < RESCUE_FALLING, RESCUE_LIVES);
    field_int(f, "score", &rescue->score, 0, COUNT_MAX);
    field_int(f, "saved", &rescue->saved, 0, COUNT_MAX);
    field_rng(f, "rng", &rescue->rng);
}
