#include "boss.h"

#define PHASE_HITS 6
#define SHIP_DEPTH 40.0
#define SHIP_SIZE 53
#define SHIP_TICKS (85 * TICK_RATE)
#define SHIP_SINKING 0.05 /* units a second */
#define OPENING_TICKS 60  /* ports open only on this beat, once the sky is theirs */
#define ESCORT_GAP_TICKS 45
#define PORT_SIZE 7
#define ESCORT_SHARE 50 /* whatever comes from it is worth its points over this */

/* What a boss does each time that it opens up. Places are in its radii, from its middle. */
typedef struct {
    int ports;
    double pitch, up; /* from one port to the next, and how high they are */
    double wander;    /* the row of them opens up to so far off the middle */
    double sway;
    int ticks; /* that they stay open */
    DiscRole escort;
    int escorts;
} BossSalvo;

static const struct {
    double height; /* as a bearing */
    BossSalvo salvos[BOSS_PHASES];
} tactics[BOSS_COUNT] = {[BOSS_MOTHERSHIP] = {0.22,
                                              {{4, 0.5, -0.17, 0.05, 0, 300, ROLE_BOLT, 0},
                                               {3, 0.55, -0.2, 0.1, 0, 280, ROLE_RAIDER, 2},
                                               {2, 0.45, 0.3, 0, 0.08, 200, ROLE_BOLT, 2}}},
                         [BOSS_RUSTLER] = {0.23,
                                           {{2, 0.9, -0.25, 0.1, 0, 200, ROLE_ABDUCTOR, 0},
                                            {2, 0.9, -0.25, 0.1, 0, 260, ROLE_ABDUCTOR, 1},
                                            {1, 0, 0.25, 0, 0, 200, ROLE_ABDUCTOR, 1}}},
                         [BOSS_SCORPION] = {0.27,
                                            {{2, 1.5, 0.12, 0, 0, 200, ROLE_BOLT, 0},
                                             {2, 1.5, 0.12, 0, 0, 220, ROLE_BOLT, 1},
                                             {1, 0, 0.33, 0, 0.08, 180, ROLE_BOLT, 1}}},
                         [BOSS_KRAKEN] = {0.28,
                                          {{3, 0.6, -0.5, 0.1, 0.06, 240, ROLE_RAIDER, 0},
                                           {4, 0.5, -0.55, 0, 0.08, 300, ROLE_RAIDER, 1},
                                           {2, 0.6, 0, 0, 0, 200, ROLE_RAIDER, 1}}},
                         [BOSS_PHANTOM] = {0.28,
                                           {{2, 0.6, 0.05, 0, 0, 170, ROLE_BOLT, 0},
                                            {2, 0.6, 0.05, 0, 0, 200, ROLE_RAIDER, 1},
                                            {3, 0.8, -0.1, 0, 0, 260, ROLE_BOLT, 2}}}};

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
                   .origin = bearing_place((Bearing){0, tactics[boss].height}, SHIP_DEPTH),
                   .velocity = vec3(0, -SHIP_SINKING, 0),
                   .life = SHIP_TICKS};
}

static int open_port(Gallery *gallery, const Disc *ship, int phase, double across)
{
    const BossSalvo *salvo = &tactics[ship->boss].salvos[phase];
    Disc *port = ufo_pool_take(&gallery->sky.pool);
    if (!port)
        return 0;
    double radius = ship->size * NOTCH * TRAP_DEPTH / 2;
    *port = (Disc){.in_use = true,
                   .colour = DISC_RED,
                   .role = ROLE_PORT,
                   .boss = ship->boss,
                   .points = ship->points / ESCORT_SHARE,
                   .cargo = phase,
                   .size = PORT_SIZE,
                   .origin = vec_add(ship->origin, vec3(across * radius, salvo->up * radius, 0.1)),
                   .velocity = ship->velocity,
                   .sway = salvo->sway * radius,
                   .turn = ship->age,
                   .life = salvo->ticks};
    return 1;
}

static int attack(Gallery *gallery, const Disc *from, DiscRole role, int points, int delay)
{
    Vec3 place = vec_add(ufo_disc_place(from, from->age), vec3(0, -2, 1));
    return ufo_volley_attacker(gallery, role, place, points, delay);
}

/* Whether its ports are shut, and the player is not beset. */
static bool has_room(const DiscPool *pool)
{
    int attackers = 0;
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        attackers += disc->role == ROLE_BOLT || disc->role == ROLE_RAIDER;
    return attackers <= 1 && !ufo_pool_find(pool, ROLE_PORT) && !ufo_pool_find(pool, ROLE_ABDUCTOR);
}

int ufo_boss_tick(Gallery *gallery, const Disc *ship, const VolleyOrder *order)
{
    if (ship->age < ARRIVAL_TICKS || ship->age >= ship->life || ship->age % OPENING_TICKS ||
        !has_room(&gallery->sky.pool))
        return 0;
    int phase = ufo_boss_phase(ship, order->ruler->spans[RULE_MOTHERSHIP].low), sent = 0;
    const BossSalvo *salvo = &tactics[ship->boss].salvos[phase];
    double first =
        salvo->wander * rng_real(&gallery->rng, -1, 1) - salvo->pitch * (salvo->ports - 1) / 2;
    for (int i = 0; i < salvo->ports; i++)
        sent += open_port(gallery, ship, phase, first + i * salvo->pitch);
    for (int i = 1; i <= salvo->escorts; i++) {
        int delay = i * ESCORT_GAP_TICKS;
        if (salvo->escort == ROLE_ABDUCTOR)
            sent += ufo_volley_abductor(gallery, order, rng_int(&gallery->rng, 0, HERD_SIZE - 1),
                                        delay);
        else
            sent += attack(gallery, ship, salvo->escort, ship->points / ESCORT_SHARE, delay);
    }
    return sent;
}

int ufo_boss_retaliate(Gallery *gallery, const Disc *port)
{
    bool raider = tactics[port->boss].salvos[port->cargo].escort == ROLE_RAIDER;
    return attack(gallery, port, raider ? ROLE_RAIDER : ROLE_BOLT, port->points,
                  rng_int(&gallery->rng, 0, TICK_RATE / 2));
}
