#include "mothership.h"

#include "volley.h"

#define PHASE_HITS 6
#define SHIP_DEPTH 40.0
#define SHIP_TICKS (70 * TICK_RATE)
#define SHIP_SINKING 0.13 /* units a second */
#define OPENING_TICKS 40  /* ports open only on this beat, once the sky is theirs */
#define PORT_SIZE 7
#define ESCORT_SHARE 50 /* whatever comes from it is worth its points over this */

static int phase_count(int strength)
{
    return clamp_int((strength + PHASE_HITS - 1) / PHASE_HITS, 1, SHIP_CORE + 1);
}

ShipPhase ufo_ship_phase(const Disc *ship, int strength)
{
    int taken = max_int(strength - ship->armour - 1, 0);
    return (ShipPhase)(taken * phase_count(strength) / max_int(strength, 1));
}

void ufo_ship_arrive(Disc *ship, int strength)
{
    *ship = (Disc){.in_use = true,
                   .colour = DISC_MAGENTA,
                   .role = ROLE_MOTHERSHIP,
                   .armour = ship->armour,
                   .points = ship->points,
                   .size = 40 + 7 * phase_count(strength),
                   .origin = bearing_place((Bearing){0, 0.26}, SHIP_DEPTH),
                   .velocity = vec3(0, -SHIP_SINKING, 0),
                   .life = SHIP_TICKS};
}

/* `across` and `up` are in the ship's radii from its middle. */
static int open_port(Gallery *gallery, const Disc *ship, ShipPhase phase, double across, double up)
{
    static const int open_ticks[] = {[SHIP_GUNS] = 190, [SHIP_HANGAR] = 170, [SHIP_CORE] = 150};
    Disc *port = ufo_pool_take(&gallery->sky.pool);
    if (!port)
        return 0;
    double radius = ship->size * NOTCH * TRAP_DEPTH / 2;
    *port = (Disc){.in_use = true,
                   .colour = DISC_RED,
                   .role = ROLE_PORT,
                   .points = ship->points / ESCORT_SHARE,
                   .cargo = (int)phase,
                   .size = PORT_SIZE,
                   .origin = vec_add(ship->origin, vec3(across * radius, up * radius, 0.1)),
                   .velocity = ship->velocity,
                   .sway = phase == SHIP_CORE ? radius / 6 : 0,
                   .turn = ship->age,
                   .life = open_ticks[phase]};
    return 1;
}

static int attack(Gallery *gallery, const Disc *from, DiscRole role, int points, int delay)
{
    Vec3 place = vec_add(ufo_disc_place(from, from->age), vec3(0, -2, 1));
    return ufo_volley_attacker(gallery, role, place, points, delay);
}

int ufo_ship_tick(Gallery *gallery, const Disc *ship, int strength)
{
    if (ship->age < ARRIVAL_TICKS || ship->age >= ship->life || ship->age % OPENING_TICKS)
        return 0;
    const Disc *discs = gallery->sky.pool.discs;
    int attackers = 0;
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++) {
        attackers += disc->role == ROLE_BOLT || disc->role == ROLE_RAIDER;
        if (disc->role == ROLE_PORT || attackers > 1)
            return 0;
    }
    ShipPhase phase = ufo_ship_phase(ship, strength);
    double across = rng_real(&gallery->rng, 0.2, 0.6);
    int points = ship->points / ESCORT_SHARE, sent;
    if (phase == SHIP_GUNS) {
        sent = open_port(gallery, ship, phase, -across, -0.17);
        return sent + open_port(gallery, ship, phase, 0.8 - across, -0.17);
    }
    bool hangar = phase == SHIP_HANGAR;
    sent = hangar ? open_port(gallery, ship, phase, 2 * across - 0.8, -0.2)
                  : open_port(gallery, ship, phase, 0, 0.21);
    return sent + attack(gallery, ship, hangar ? ROLE_RAIDER : ROLE_BOLT, points, TICK_RATE / 3);
}

int ufo_ship_retaliate(Gallery *gallery, const Disc *port)
{
    DiscRole role = port->cargo == SHIP_HANGAR ? ROLE_RAIDER : ROLE_BOLT;
    return attack(gallery, port, role, port->points, rng_int(&gallery->rng, 0, TICK_RATE / 2));
}
