#include "boss.h"

#include "tricks.h"

#define PHASE_HITS 6
#define SHIP_DEPTH 40.0
#define SHIP_SIZE 53
#define SHIP_TICKS (85 * TICK_RATE)
#define SHIP_SINKING 0.05 /* units a second */
#define REELING_TICKS 18  /* after a wound, before it plays its next trick */
#define ESCORT_GAP_TICKS 70

/* What comes each time that a trick is played. */
typedef struct {
    BossTrick trick;
    int points, raiders;
} BossSalvo;

static const double heights[BOSS_COUNT] = {0.22, 0.23, 0.27, 0.28, 0.28}; /* as bearings */

/* For each phase. Until its last, the mothership plays `borrowed` in turn. */
static const BossSalvo salvos[BOSS_COUNT][BOSS_PHASES] = {
    [BOSS_MOTHERSHIP] = {[BOSS_PHASES - 1] = {TRICK_RAY, 4, 1}},
    [BOSS_RUSTLER] = {{TRICK_LASSO, 2, 0}, {TRICK_HATCH, 3, 0}, {TRICK_SPUR, 4, 1}},
    [BOSS_SCORPION] = {{TRICK_ORDER, 4, 0}, {TRICK_CLAW, 2, 1}, {TRICK_STING, 1, 1}},
    [BOSS_KRAKEN] = {{TRICK_BALL, 3, 0}, {TRICK_LASSO, 3, 1}, {TRICK_BALL, 5, 1}},
    [BOSS_PHANTOM] = {{TRICK_MASK, 3, 0}, {TRICK_MASK, 4, 1}, {TRICK_MASK, 5, 2}}};

static const BossSalvo borrowed[] = {
    {TRICK_LASSO, 2, 0}, {TRICK_ORDER, 4, 1}, {TRICK_BALL, 2, 0}, {TRICK_MASK, 5, 1}};

static int phase_count(int strength)
{
    return clamp_int((strength + PHASE_HITS - 1) / PHASE_HITS, 1, BOSS_PHASES);
}

int ufo_boss_phase(const Disc *ship, int strength)
{
    int taken = max_int(strength - ship->armour - 1, 0);
    return taken * phase_count(strength) / max_int(strength, 1);
}

void ufo_boss_arrive(Disc *ship, UfoBoss boss, int strength)
{
    *ship = (Disc){.in_use = true,
                   .colour = DISC_MAGENTA,
                   .role = ROLE_MOTHERSHIP,
                   .boss = boss,
                   .armour = ship->armour,
                   .points = ship->points,
                   .size = boss == BOSS_MOTHERSHIP ? 40 + 7 * phase_count(strength) : SHIP_SIZE,
                   .origin = bearing_place((Bearing){0, heights[boss]}, SHIP_DEPTH),
                   .velocity = vec3(0, -SHIP_SINKING, 0),
                   .life = SHIP_TICKS};
}

/* Whether all that it last sent is gone. */
static bool has_room(const DiscPool *pool)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (disc->role == ROLE_PORT || ufo_disc_is_threat(disc))
            return false;
    return true;
}

/* Whether it may go on to another trick. A player who was fooled has time to read why. */
static bool is_ready(const Sky *sky, const Disc *ship)
{
    /* A rope takes a while to throw, which is pause enough. */
    bool reeling = ship->trick != TRICK_LASSO &&
                   ufo_effects_recent(&sky->effects, EFFECT_WOUND, 0, REELING_TICKS);
    return ship->age >= ARRIVAL_TICKS && ship->age < ship->life && !reeling &&
           !ufo_effects_recent(&sky->effects, EFFECT_FOOLED, 0, EFFECT_TICKS) &&
           has_room(&sky->pool);
}

int ufo_boss_tick(Gallery *gallery, Disc *ship, const VolleyOrder *order)
{
    bool announced = ship->turn > 0;
    ship->age -= announced; /* it comes no nearer to landing meanwhile */
    if (announced ? --ship->turn > 0 : !is_ready(&gallery->sky, ship))
        return 0;
    int phase = ufo_boss_phase(ship, order->ruler->spans[RULE_MOTHERSHIP].low);
    int next = ((int)ship->trick + COUNT(borrowed) - announced) % COUNT(borrowed);
    BossSalvo salvo = salvos[ship->boss][phase].trick ? salvos[ship->boss][phase] : borrowed[next];
    if (salvo.trick != ship->trick) {
        ship->trick = salvo.trick;
        ship->turn = NOTICE_TICKS;
        return 0;
    }
    int sent = ufo_trick_play(gallery, ship, order, salvo.points);
    for (int i = 1; i <= salvo.raiders; i++)
        sent += ufo_trick_escort(gallery, ship, i * ESCORT_GAP_TICKS);
    return sent;
}
