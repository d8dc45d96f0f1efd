#include "squads.h"

#include "ttyarcade/time.h"

#define CHOICE 4      /* the next to come is any of so many */
#define MIXED_CROWD 2 /* squads at once, when they have escorts */
#define KEG_EVERY 3   /* squads */

static bool is_to_come(const Fort *fort, int squad)
{
    return night_watches[fort->watch].squads[squad].count && !(fort->sent >> squad & 1);
}

int squads_left(const Fort *fort)
{
    int left = 0;
    for (int i = 0; i < SQUAD_MAX; i++)
        left += is_to_come(fort, i);
    return left;
}

int squads_about(const Fort *fort)
{
    int seen = 0, count = 0;
    for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++)
        if (foe->kind != FOE_KEG && foe->kind != FOE_BOMB && !(seen >> foe->squad & 1)) {
            seen |= 1 << foe->squad;
            count++;
        }
    return count;
}

/* One with armour fills it as well as three planes do. */
static bool is_sky_thin(const Fort *fort)
{
    int aircraft = 0;
    for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++)
        aircraft += foe->kind == FOE_PLANE ? 1 : 3 * (foe_builds[foe->kind].armour > 1);
    return aircraft < 3;
}

void squads_add_foe(Fort *fort, Foe foe)
{
    if (fort->foe_count < FORT_FOES)
        fort->foes[fort->foe_count++] = foe;
}

/* The emptiest lane, or any of those that tie. */
static int any_height(Fort *fort, FoeKind kind)
{
    const FoeBuild *build = &foe_builds[kind];
    int lanes = (build->high - build->low) / FORT_STEP + 1;
    int first = rng_int(&fort->rng, 0, lanes - 1), best = 0, least = FORT_FOES + 1;
    for (int i = 0; i < lanes; i++) {
        int height = build->low + FORT_STEP * ((first + i) % lanes), near = 0;
        for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++)
            near += fabs(foe->place.y - height) <= FORT_STEP;
        if (near < least) {
            least = near;
            best = height;
        }
    }
    return best;
}

/* On the second night, boats bring a missile from behind the tilt, and short lines a boat. */
static void send_escort(Fort *fort, const Squad *squad, int number)
{
    if (squad->kind != FOE_BOAT && (squad->kind != FOE_PLANE || squad->count > 4))
        return;
    FoeKind kind = squad->kind == FOE_BOAT ? FOE_MISSILE : FOE_BOAT;
    Foe foe = foe_entering(kind, -fort->flank, any_height(fort, kind), 2);
    foe.squad = number;
    squads_add_foe(fort, foe);
}

/* It comes from the other side, to meet the squad. */
static void send_keg(Fort *fort)
{
    for (int i = 0; i < fort->foe_count; i++)
        if (fort->foes[i].kind == FOE_KEG && fort->foes[i].heading == fort->flank)
            return;
    squads_add_foe(fort, foe_entering(FOE_KEG, -fort->flank, any_height(fort, FOE_KEG), 0));
}

/* Planes may fly in echelon, and all else in line astern. */
static void send(Fort *fort, int number)
{
    const Squad *squad = &night_watches[fort->watch].squads[number];
    int height = any_height(fort, squad->kind);
    bool echelon = squad->count >= 5 && rng_chance(&fort->rng, 0.6);
    int climb = !echelon ? 0 : height < 8 ? 1 : -1;
    if (rng_chance(&fort->rng, 0.8))
        fort->flank = -fort->flank;
    if (!fort->watch && !fort->sent) { /* the very first flies into the sight */
        height = foe_builds[FOE_PLANE].low;
        fort->flank = 1;
    }
    for (int i = 0; i < squad->count; i++) {
        const FoeBuild *build = &foe_builds[squad->kind];
        Foe foe = foe_entering(squad->kind, fort->flank,
                               clamp_int(height + climb * i, build->low, build->high), i);
        foe.squad = number;
        squads_add_foe(fort, foe);
    }
    if (fort->second)
        send_escort(fort, squad, number);
    fort->sent |= 1 << number;
    fort->wait = night_watches[fort->watch].gap * TICK_RATE;
    if (squads_left(fort) % KEG_EVERY == 1)
        send_keg(fort);
}

void squads_tick(Fort *fort)
{
    const NightWatch *watch = &night_watches[fort->watch];
    int choices[CHOICE], count = 0, about = squads_about(fort);
    bool thin = is_sky_thin(fort);
    fort->wait = max_int(fort->wait - (thin ? 3 : 1), 0);
    int crowd = fort->second ? min_int(watch->crowd, MIXED_CROWD) : watch->crowd;
    if (about >= crowd + thin || (about && fort->wait))
        return;
    for (int i = 0; i < SQUAD_MAX && count < CHOICE; i++) {
        if (!is_to_come(fort, i))
            continue;
        if (watch->squads[i].alone) {
            if (!count && (!about || (thin && watch->squads[i].kind != FOE_FLAGSHIP)))
                send(fort, i);
            break;
        }
        choices[count++] = i;
    }
    if (!count)
        return;
    /* A thin sky gets planes, if they are among the choices. */
    int pick = rng_int(&fort->rng, 0, count - 1);
    for (int i = 0; thin && i < count && watch->squads[choices[pick]].kind != FOE_PLANE; i++)
        pick = (pick + 1) % count;
    send(fort, choices[pick]);
}
