#include "devices.h"

#include "damage.h"
#include "raid.h"

#define MINE_PERCENT 70
#define TAR_HOLD 30 /* ticks */
#define PLANE_ORBIT 10.0
#define PLANE_LAP (14 * TICK_RATE)
#define PLANE_RANGE 15.0
#define PLANE_RELOAD 20
#define LIGHTNING_PERIOD (3 * TICK_RATE)
#define LIGHTNING_FORKS 2
#define LIGHTNING_JUMP 9.0
/* These grow with the raiders' health, so that a card is worth as much in every wave. */
#define PLANE_DAMAGE 5
#define LIGHTNING_DAMAGE 15

int devices_mine_step(const Defend *defend, int seat, int mine)
{
    int percent = 45 + 25 * (mine % ROUTE_MINES) + 5 * seat;
    return defend->land.tracks[mine / ROUTE_MINES].count * percent / 100;
}

int devices_tar_step(const Defend *defend, int seat, int route)
{
    return defend->land.tracks[route].count * (26 + 14 * seat) / 100;
}

Vec3 devices_plane(const Defend *defend, int seat)
{
    double angle = 2 * PI * (defend->time % PLANE_LAP) / PLANE_LAP + seat * PI / 2;
    Vec3 base = land_base(&defend->land);
    double x = clamp(base.x, PLANE_ORBIT + 3, SITE_WIDTH - PLANE_ORBIT - 3);
    return vec3(x + PLANE_ORBIT * cosine(angle), ALTITUDE_HIGH, base.z + PLANE_ORBIT * sine(angle));
}

static void drive_over(Defend *defend, int seat, Raider *raider)
{
    int step = raider->travelled / TRAVEL_UNIT;
    int into_tar = step - devices_tar_step(defend, seat, raider->route);
    if (defend_has_card(defend, seat, CARD_TAR) && into_tar >= 0 && into_tar < TAR_STEPS)
        raider->slowed = max_int(raider->slowed, TAR_HOLD);
    int *mines = &defend->crews[seat].mines;
    for (int i = 0; i < ROUTE_MINES && defend_has_card(defend, seat, CARD_MINES); i++) {
        int mine = raider->route * ROUTE_MINES + i;
        if (*mines >> mine & 1 && step == devices_mine_step(defend, seat, mine)) {
            *mines &= ~(1 << mine);
            damage_explode(defend, raider->place, seat, MINE_PERCENT);
        }
    }
}

/* The nearest raider to a place that does harm and was not just hit, or NULL. */
static Raider *nearest(Defend *defend, Vec3 place, double radius)
{
    Raider *best = NULL;
    for (Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        double distance = vec_distance(raider->place, place);
        if (distance < radius && raider->health && raider_breed(raider)->harm &&
            raider->flash < FLASH_TICKS) {
            best = raider;
            radius = distance;
        }
    }
    return best;
}

static void strafe(Defend *defend, int seat)
{
    Vec3 plane = devices_plane(defend, seat);
    Raider *target = nearest(defend, plane, PLANE_RANGE);
    if (!target)
        return;
    defend_blast(defend, BLAST_TRACER, plane, target->place, 0);
    damage_wound(defend, target, seat, raid_toughened(defend, PLANE_DAMAGE));
}

static void call_lightning(Defend *defend, int seat)
{
    int locked = defend_raider(defend, defend->crews[seat].lock);
    if (locked < 0 || defend->crews[seat].biting)
        return;
    Raider *struck = &defend->raiders[locked];
    Vec3 from = vec_add(struck->place, vec3(3, ALTITUDE_HIGH, 0));
    for (int i = 0; struck && i <= LIGHTNING_FORKS; i++) {
        defend_blast(defend, BLAST_ARC, from, struck->place, 0);
        damage_wound(defend, struck, seat, raid_toughened(defend, LIGHTNING_DAMAGE));
        struck->flash = FLASH_TICKS;
        from = struck->place;
        struck = nearest(defend, from, LIGHTNING_JUMP);
    }
}

void devices_tick(Defend *defend)
{
    for (int seat = 0; seat < defend->crew_count; seat++) {
        for (int i = 0; i < defend->raider_count; i++)
            if (raider_breed(&defend->raiders[i])->altitude <= ALTITUDE_LOW)
                drive_over(defend, seat, &defend->raiders[i]);
        if (defend_has_card(defend, seat, CARD_PLANE) && defend->time % PLANE_RELOAD == 0)
            strafe(defend, seat);
        if (defend_has_card(defend, seat, CARD_LIGHTNING) && defend->time % LIGHTNING_PERIOD == 0)
            call_lightning(defend, seat);
    }
}
