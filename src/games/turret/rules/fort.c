#include "fort.h"

#include "squads.h"
#include "ttyarcade/time.h"

#define SHELL_SPEED 13.0
#define SHELL_BURST 1.7
#define BORE_BURST 0.4 /* more for each refit, as is the next */
#define BARREL_SPEED 6.0
#define SENTRY_REACH 9
#define SWELL_TICKS 10 /* before a wreck's burst does harm, so that a chain can be seen to run */
#define WRECK_HITS 3
#define WALLS_MENDED 2
#define SECOND_NIGHT_PACE 0.5 /* more, in every watch */
#define JACK_RATE (60 * DEGREE)
/* Marks are a hair to the south, so that the barrel changes sides by way of the viewer. */
#define SOUTH 0.01

const Drive fort_drive = {-10 * DEGREE, 89 * DEGREE, 240 * DEGREE, 120 * DEGREE, false};

static void add(int *count, int more)
{
    *count = min_int(*count + more, FORT_COUNT_MAX);
}

int fort_stage(const Fort *fort)
{
    return fort->second * WATCH_COUNT + min_int(fort->watch, WATCH_COUNT - 1);
}

double fort_pace(const Fort *fort)
{
    return night_watches[fort_stage(fort) % WATCH_COUNT].pace + fort->second * SECOND_NIGHT_PACE;
}

Vec3 fort_sight(const Fort *fort)
{
    return vec3(fort->sight_x, fort->sight_y, 0);
}

static Lean wanted_tilt(const Fort *fort)
{
    return (Lean){fort->side * FORT_TILT, 0};
}

static Aim aim_for(const Gun *gun, Vec3 place)
{
    return gun_aim_at(gun, vec3(place.x, place.y, SOUTH));
}

static Aim within_limits(Aim aim)
{
    return (Aim){aim.yaw, clamp(aim.pitch, fort_drive.lowest, fort_drive.highest)};
}

bool fort_is_blind(const Fort *fort, Vec3 place)
{
    Gun gun = {.base = lean_rotation(wanted_tilt(fort))};
    return gun_reach(&fort_drive, aim_for(&gun, place)) == REACH_LOW;
}

int fort_flight_ticks(const Fort *fort, Vec3 place)
{
    double speed = SHELL_SPEED + BARREL_SPEED * fort->refits[REFIT_BARREL];
    return max_int(nearest_int(vec_length(place) / speed * TICK_RATE), 1);
}

static Foe foe_after(const Fort *fort, Foe foe, int ticks)
{
    while (ticks-- > 0 && foe_tick(&foe, fort_pace(fort)) != FOE_STRIKES) {
    }
    return foe;
}

Vec3 fort_lead(const Fort *fort, const Foe *foe)
{
    Vec3 place = foe->place;
    for (int pass = 0; pass < 2; pass++) {
        double turn = fabs(angle_wrap(aim_for(&fort->gun, place).yaw - fort->gun.aim.yaw));
        int slew = nearest_int(turn / fort_drive.yaw_rate * TICK_RATE);
        place = foe_after(fort, *foe, slew + fort_flight_ticks(fort, place) + SWELL_TICKS).place;
    }
    return place;
}

static bool is_doomed(const Fort *fort, const Foe *foe)
{
    for (const FortShot *shot = fort->shots; shot < fort->shots + fort->shot_count; shot++) {
        int ticks =
            shot->kind <= SHOT_FLYING ? fort_flight_ticks(fort, shot->place) - shot->age : 0;
        Foe then = foe_after(fort, *foe, ticks + FORT_BURST_TICKS / 2);
        if (foe->armour == 1 && foe_is_within(&then, shot->place, shot->radius + 1))
            return true;
    }
    return false;
}

const Foe *fort_threat(const Fort *fort, double near)
{
    const Foe *worst = NULL;
    double least = INFINITY;
    for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++) {
        double way = foe_is_diving(foe) ? vec_length(foe->place) : -foe->place.x * foe->heading;
        bool must_turn = way < 0 || (foe->kind == FOE_PLANE && !foe->turned);
        double time = (way + must_turn * 2 * FORT_EDGE) / foe_builds[foe->kind].speed -
                      (foe->kind == FOE_BOAT) * 5;
        if (foe->kind == FOE_FLAGSHIP)
            time = FORT_FAR; /* its bombs and its escort come first */
        bool counts = foe->kind != FOE_KEG && way < near * (foe->kind == FOE_PLANE ? 1 : 1.7);
        if (counts && foe_in_view(foe) && time < least && !is_doomed(fort, foe)) {
            least = time;
            worst = foe;
        }
    }
    return worst;
}

const Foe *fort_flagship(const Fort *fort)
{
    for (int i = 0; i < fort->foe_count; i++)
        if (fort->foes[i].kind == FOE_FLAGSHIP)
            return &fort->foes[i];
    return NULL;
}

int fort_stars(const Fort *fort)
{
    return !fort->harm ? WATCH_STARS : fort->harm <= 2 ? 2 : 1;
}

int fort_accuracy(const Fort *fort)
{
    return fort->fired > fort->missed ? 100 * (fort->fired - fort->missed) / fort->fired : 0;
}

int fort_bonus(const Fort *fort)
{
    return 100 * fort_stars(fort) + 3 * fort_accuracy(fort);
}

static void add_shot(Fort *fort, FortShot shot)
{
    if (fort->shot_count < FORT_SHOTS)
        fort->shots[fort->shot_count++] = shot;
}

Fort fort_new(uint64_t seed)
{
    Fort fort = {.gun = {QUAT_IDENTITY, {0, 0}},
                 .sight_x = 12,
                 .sight_y = 5,
                 .shells = FORT_SHELLS,
                 .hull = FORT_HULL,
                 .flank = 1,
                 .rng = rng_seeded(seed)};
    fort.gun.aim = aim_for(&fort.gun, fort_sight(&fort));
    return fort;
}

int fort_refits_due(const Fort *fort)
{
    int due = fort->watch;
    for (int i = 0; i < REFIT_KINDS; i++)
        due -= fort->refits[i];
    return max_int(due, 0);
}

void fort_go_on(Fort *fort)
{
    if (fort->on || fort->rest || fort_is_over(fort))
        return;
    if (!fort->watch) {
        fort->second = fort->choice >= WATCH_COUNT;
        fort->watch = fort->began = fort->choice % WATCH_COUNT;
    } else if (fort_refits_due(fort)) {
        fort->refits[fort->choice % REFIT_KINDS]++;
    }
    fort->choice = 0;
    if (fort_refits_due(fort))
        return;
    fort->on = true;
    fort->sent = fort->wait = fort->harm = fort->fired = fort->missed = fort->longest = 0;
}

static void end_watch(Fort *fort)
{
    fort->on = false;
    fort->rest = FORT_REST_TICKS;
    if (!fort->hull)
        return;
    add(&fort->score, fort_bonus(fort));
    fort->watch++;
    fort->hull = min_int(fort->hull + WALLS_MENDED, FORT_HULL);
    fort->shells = FORT_SHELLS;
    fort->side = fort->foe_count = 0;
}

bool fort_is_over(const Fort *fort)
{
    return !fort->hull || fort->watch == WATCH_COUNT;
}

void fort_aim(Fort *fort, int x, int y)
{
    fort->sight_x = clamp_int(x, 1 - FORT_EDGE, FORT_EDGE - 1);
    fort->sight_y = clamp_int(y, FORT_SEA, FORT_TOP);
}

void fort_fire(Fort *fort, int late)
{
    if (!fort->on || !fort->shells)
        return;
    fort->shells--;
    add_shot(fort, (FortShot){SHOT_MARKED, fort_sight(fort),
                              SHELL_BURST + BORE_BURST * fort->refits[REFIT_BORE],
                              .age = min_int(late, fort_flight_ticks(fort, fort_sight(fort)) - 1)});
}

void fort_tilt(Fort *fort)
{
    int side = (fort->sight_x > 0) - (fort->sight_x < 0);
    Gun level = {.base = QUAT_IDENTITY};
    /* Asking twice for a place that needs the tilt must not undo it. */
    bool needed = gun_reach(&fort_drive, aim_for(&level, fort_sight(fort))) == REACH_LOW;
    fort->side = side == fort->side && !needed ? 0 : side;
}

/* The gun serves the oldest mark, and with none it follows the sight. */
static void work_gun(Fort *fort)
{
    FortShot *mark = NULL;
    for (int i = fort->shot_count - 1; i >= 0; i--)
        if (fort->shots[i].kind == SHOT_MARKED)
            mark = &fort->shots[i];
    fort->tilt = lean_toward(fort->tilt, wanted_tilt(fort), JACK_RATE * TICK_SECONDS);
    fort->gun.base = lean_rotation(fort->tilt);
    Aim wanted = within_limits(aim_for(&fort->gun, mark ? mark->place : fort_sight(fort)));
    gun_track(&fort->gun, &fort_drive, wanted);
    if (!mark || !gun_settled(&fort->gun, wanted) || !lean_equal(fort->tilt, wanted_tilt(fort)))
        return;
    if (fort_is_blind(fort, mark->place))
        mark->place = vec_scale(gun_direction(&fort->gun), vec_length(mark->place));
    mark->place.z = 0;
    mark->kind = SHOT_FLYING;
    fort->flash = FORT_FLASH_TICKS;
    add(&fort->fired, 1);
}

static void work_sentries(Fort *fort)
{
    fort->sentry = max_int(fort->sentry - fort->refits[REFIT_SENTRY], 0);
    if (!fort->refits[REFIT_SENTRY])
        return;
    for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count && !fort->sentry; foe++) {
        Vec3 off = vec3(foe->place.x, fmax(foe->place.y, 0) * 1.5, 0);
        if (foe->kind != FOE_KEG && vec_length(off) < SENTRY_REACH && !is_doomed(fort, foe)) {
            add_shot(fort, (FortShot){SHOT_SENTRY, foe->place, .radius = 1});
            fort->sentry = FORT_SENTRY_TICKS;
        }
    }
}

bool fort_is_still(const Fort *fort)
{
    return !fort->on && !fort->rest && !fort->shot_count && !fort->wreckage.count &&
           lean_equal(fort->tilt, wanted_tilt(fort)) &&
           gun_settled(&fort->gun, within_limits(aim_for(&fort->gun, fort_sight(fort))));
}

static void move_foes(Fort *fort)
{
    for (int i = fort->foe_count - 1; i >= 0; i--) {
        Foe *foe = &fort->foes[i];
        FoeDeed deed = foe_tick(foe, fort_pace(fort));
        if (deed == FOE_DROPS_BOMB)
            squads_add_foe(fort, (Foe){FOE_BOMB, vec3(foe->place.x, foe->place.y - 2, 0),
                                       foe->heading, .armour = 1});
        if (deed == FOE_STRIKES) {
            /* The blast takes the rest of a line with it, which so costs a point and not all. */
            add_shot(fort, (FortShot){SHOT_STRIKE, foe->place, .radius = 3});
            fort->hull -= fort->hull > 0;
            add(&fort->harm, 1);
        }
        if (deed == FOE_STRIKES || deed == FOE_LEAVES)
            *foe = fort->foes[--fort->foe_count];
    }
}

/* The flagship breaks up from end to end, and takes the whole raid with it. */
static void break_up(Fort *fort, const Foe *ship, int chain)
{
    enum { PIECES = 7, BEAT = 14 };
    for (int i = 0; i < PIECES; i++) {
        Vec3 from_middle = vec3((i - (PIECES - 1) / 2.0) * 2.5 * ship->heading, i % 2 * 2 - 1, 0);
        add_shot(fort, (FortShot){SHOT_WRECK, vec_add(ship->place, from_middle), 3,
                                  .age = -BEAT * i, .chain = chain});
    }
    add_shot(fort, (FortShot){SHOT_WRECK, ship->place, 12, .age = -BEAT * PIECES, .chain = chain});
    for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++)
        if (foe != ship)
            add_shot(fort, (FortShot){SHOT_WRECK, foe->place, .radius = 2});
    fort->foe_count = 0;
    fort->sent = FORT_ALL_SENT;
}

/* Each hit down a chain is worth one more multiple. A shell that hits is replaced at once. */
static void hit(Fort *fort, FortShot *shot, Foe *foe)
{
    const FoeBuild *build = &foe_builds[foe->kind];
    bool earned = shot->kind != SHOT_STRIKE;
    if (shot->kind == SHOT_BURST && !shot->chain)
        fort->shells = min_int(fort->shells + 1, FORT_SHELLS);
    shot->chain = min_int(shot->chain + earned, FORT_CHAIN_MAX);
    foe->reeling = FORT_BURST_TICKS;
    foe->armour -= shot->kind == SHOT_WRECK ? WRECK_HITS : 1;
    if (foe->armour > 0)
        return;
    int points = build->worth * shot->chain;
    add(&fort->score, points);
    add(&fort->downed, earned);
    fort->longest = max_int(fort->longest, shot->chain);
    add_shot(fort, (FortShot){earned ? SHOT_WRECK : SHOT_STRIKE, foe->place, build->blast,
                              .chain = shot->chain, .points = points});
    wreckage_add(&fort->wreckage, foe);
    if (foe->kind == FOE_FLAGSHIP)
        break_up(fort, foe, shot->chain);
    else
        *foe = fort->foes[--fort->foe_count];
}

/* False once it is spent. */
static bool move_shot(Fort *fort, FortShot *shot)
{
    if (shot->kind == SHOT_MARKED)
        return fort->on;
    shot->age++;
    if (shot->kind == SHOT_FLYING) {
        if (shot->age >= fort_flight_ticks(fort, shot->place))
            *shot = (FortShot){SHOT_BURST, shot->place, .radius = shot->radius};
        return true;
    }
    if (fort->on && (shot->kind == SHOT_BURST || shot->age >= SWELL_TICKS))
        for (int i = fort->foe_count - 1; i >= 0 && fort->foe_count; i--) {
            Foe *foe = &fort->foes[i];
            if (!foe->reeling && foe_in_view(foe) && foe_is_within(foe, shot->place, shot->radius))
                hit(fort, shot, foe);
        }
    if (shot->age < FORT_BURST_TICKS)
        return true;
    add(&fort->missed, fort->on && shot->kind == SHOT_BURST && !shot->chain);
    return false;
}

static bool is_clear(const Fort *fort)
{
    for (int i = 0; i < fort->foe_count; i++)
        if (fort->foes[i].kind != FOE_KEG)
            return false;
    return true;
}

/* A shell's burst alone does not count, or firing at nothing would keep a watch from ending. */
static bool is_burning(const Fort *fort)
{
    for (int i = 0; i < fort->shot_count; i++)
        if (fort->shots[i].kind >= SHOT_WRECK)
            return true;
    return false;
}

static void run_watch(Fort *fort)
{
    squads_tick(fort);
    move_foes(fort);
    work_sentries(fort);
    fort->reload = fort->shells < FORT_SHELLS ? (fort->reload + 1) % FORT_RELOAD_TICKS : 0;
    fort->shells += fort->reload == FORT_RELOAD_TICKS - 1;
    if (!fort->hull)
        add_shot(fort, (FortShot){SHOT_STRIKE, .radius = 7});
    if (!fort->hull || (!squads_left(fort) && is_clear(fort) && !is_burning(fort)))
        end_watch(fort);
}

void fort_tick(Fort *fort)
{
    if (fort_is_still(fort))
        return;
    fort->rest -= fort->rest > 0;
    fort->flash -= fort->flash > 0;
    wreckage_tick(&fort->wreckage);
    work_gun(fort);
    int kept = 0;
    for (int i = 0; i < fort->shot_count; i++)
        if (move_shot(fort, &fort->shots[i]))
            fort->shots[kept++] = fort->shots[i];
    fort->shot_count = kept;
    if (fort->on)
        run_watch(fort);
}
