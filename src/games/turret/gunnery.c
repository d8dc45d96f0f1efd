/* The gun in battle: what it tracks, where it aims, and what firing costs. */
#include <string.h>

#include "defend.h"

#define LEAD_PASSES 3
#define HEAT_AFTER_JAM 40.0

int gunnery_lock(const Battle *battle)
{
    return battle->queued ? battle->queue[0] : NO_CONTACT;
}

int gunnery_turn(const Battle *battle, int contact)
{
    for (int turn = 0; turn < battle->queued; turn++)
        if (battle->queue[turn] == contact)
            return turn;
    return NO_CONTACT;
}

/* A new pick joins the back of the queue; picking it again brings it to the front. */
void gunnery_pick(Battle *battle, int contact)
{
    if (!raider_threatens(&battle->contacts[contact]))
        return;
    int turn = gunnery_turn(battle, contact);
    if (turn == NO_CONTACT) {
        battle->queue[battle->queued++] = contact;
        return;
    }
    memmove(battle->queue + 1, battle->queue, (size_t)turn * sizeof *battle->queue);
    battle->queue[0] = contact;
}

void gunnery_skip(Battle *battle)
{
    if (battle->queued < 2)
        return;
    int lock = battle->queue[0];
    memmove(battle->queue, battle->queue + 1, (size_t)(battle->queued - 1) * sizeof lock);
    battle->queue[battle->queued - 1] = lock;
}

/* The fuse and the meeting place depend on each other, and a few passes settle both. */
Vec3 gunnery_lead(const Raider *raider, int ahead)
{
    Vec3 place = raider_place(raider, ahead);
    for (int pass = 0; pass < LEAD_PASSES; pass++)
        place = raider_place(raider, ahead + flak_fuse(vec_length(place), SHELL_SPEED));
    return place;
}

Sight gunnery_sight(const Defend *defend, const Raider *raider)
{
    Drive drive = refit_kit(&defend->refit).drive;
    Vec3 lead = gunnery_lead(raider, 0);
    Aim wanted = gun_aim_at(&defend->gun, lead);
    if (raider_sweep(raider, flak_fuse(vec_length(lead), SHELL_SPEED)) > drive.yaw_rate)
        return SIGHT_FAST;
    if (gun_settled(&defend->gun, wanted))
        return SIGHT_READY;
    static const Sight by_reach[] = {
        [REACH_OK] = SIGHT_TURNING, [REACH_HIGH] = SIGHT_HIGH, [REACH_LOW] = SIGHT_LOW};
    return by_reach[gun_reach(&drive, wanted)];
}

int gunnery_tilt_key(Vec3 place, bool high)
{
    Vec3 dip = high ? vec_scale(place, -1) : place;
    if (fabs(dip.x) > fabs(dip.z))
        return dip.x > 0 ? K_RIGHT : K_LEFT;
    return dip.z > 0 ? K_DOWN : K_UP;
}

/* The hits are known as the shell leaves, which frees the gun to move on before they land. */
static void promise_hits(Battle *battle, const Flak *shell, int damage)
{
    for (int i = 0; i < CONTACT_MAX; i++) {
        Raider *raider = &battle->contacts[i];
        if (raider->state == RAIDER_FLYING && shell->life <= raider_ticks_left(raider) &&
            flak_catches(shell, raider_place(raider, shell->life)))
            raider->promised =
                min_int(raider->promised + damage, raider_breeds[raider->breed].armour);
    }
}

static void fire_shell(Defend *defend, const Kit *kit)
{
    Battle *battle = &defend->battle;
    int lock = gunnery_lock(battle);
    double distance =
        lock == NO_CONTACT ? SKY_RADIUS : vec_length(gunnery_lead(&battle->contacts[lock], 0));
    Flak shell = flak_shell(gun_direction(&defend->gun), distance, SHELL_SPEED);
    sky_add(&battle->sky, shell);
    promise_hits(battle, &shell, kit->shell_damage);
    battle->rounds--;
    battle->reload = SHELL_TICKS;
    battle->heat = fmin(battle->heat + SHELL_HEAT, HEAT_MAX);
    if (battle->heat >= HEAT_MAX) {
        battle->jam = JAM_TICKS;
        battle->rounds = 0;
    }
}

/* One more burst may be called for while one is being fired. */
void gunnery_trigger(Battle *battle)
{
    if (!battle->jam && battle->rounds <= BURST_SHELLS)
        battle->rounds += BURST_SHELLS;
}

bool gunnery_would_jam(const Battle *battle)
{
    return battle->heat + BURST_SHELLS * SHELL_HEAT >= HEAT_MAX;
}

static void cool(Battle *battle, const Kit *kit)
{
    double loss = battle->jam ? (HEAT_MAX - HEAT_AFTER_JAM) / JAM_TICKS : kit->cooling / TICK_RATE;
    battle->heat = fmax(battle->heat - loss, 0);
    battle->jam = max_int(battle->jam - 1, 0);
    battle->reload = max_int(battle->reload - 1, 0);
}

/* A doomed contact holds the lock until the burst ends, so that the last shell is not wasted. */
static void prune_queue(Battle *battle)
{
    int kept = 0;
    for (int turn = 0; turn < battle->queued; turn++) {
        const Raider *raider = &battle->contacts[battle->queue[turn]];
        bool under_fire = turn == 0 && battle->rounds && raider->state == RAIDER_FLYING;
        if (under_fire || raider_threatens(raider))
            battle->queue[kept++] = battle->queue[turn];
    }
    battle->queued = kept;
}

void gunnery_tick(Defend *defend)
{
    Battle *battle = &defend->battle;
    Kit kit = refit_kit(&defend->refit);
    defend->swell = (defend->swell + 1) % SWELL_TICKS;
    defend->tilt = lean_toward(defend->tilt, defend->tilt_goal, kit.tilt_rate * TICK_SECONDS);
    defend->gun.base = defend_base(defend, defend->tilt);

    prune_queue(battle);
    if (battle->queued) {
        Vec3 lead = gunnery_lead(&battle->contacts[gunnery_lock(battle)], 0);
        gun_track(&defend->gun, &kit.drive, gun_aim_at(&defend->gun, lead));
    }
    cool(battle, &kit);
    if (battle->rounds && !battle->reload)
        fire_shell(defend, &kit);
}
