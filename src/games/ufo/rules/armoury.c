#include "armoury.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/time.h"

/* Time is slowed again only when no shot can still be on its way from the last spell. */
#define SLOW_CYCLE (SLOW_TICKS + LAG_MAX)

static int top_level(int upgrade)
{
    return upgrade < UPGRADE_PRISM ? UPGRADE_LEVELS : 1;
}

int ufo_armoury_taken(const Armoury *armoury)
{
    int taken = 0;
    for (int i = 0; i < UPGRADE_COUNT; i++)
        taken += armoury->levels[i];
    return taken;
}

int ufo_armoury_nova_kills(const Armoury *armoury)
{
    return NOVA_KILLS / max_int(armoury->levels[UPGRADE_NOVA], 1);
}

void ufo_armoury_deal(Armoury *armoury, Rng *rng)
{
    int deck[UPGRADE_COUNT], left = 0;
    for (int i = 0; i < UPGRADE_COUNT; i++)
        if (armoury->levels[i] < top_level(i))
            deck[left++] = i;
    for (armoury->offered = 0; armoury->offered < OFFER_COUNT && left;) {
        int card = rng_int(rng, 0, left - 1);
        armoury->offers[armoury->offered++] = deck[card];
        deck[card] = deck[--left];
    }
}

bool ufo_armoury_take(Armoury *armoury, int offer)
{
    if (offer < 0 || offer >= armoury->offered)
        return false;
    int upgrade = armoury->offers[offer];
    if (armoury->levels[upgrade] < top_level(upgrade))
        armoury->levels[upgrade]++;
    armoury->offered = 0;
    return true;
}

bool ufo_armoury_slowed(const Armoury *armoury)
{
    return armoury->slow && armoury->slow <= SLOW_TICKS;
}

bool ufo_armoury_tick(Armoury *armoury)
{
    if (armoury->slow)
        armoury->slow = (armoury->slow + 1) % SLOW_CYCLE;
    return !ufo_armoury_slowed(armoury) || armoury->slow % 2;
}

static int ticks_sat_out(int slow)
{
    return clamp_int(slow, 0, SLOW_TICKS) / 2;
}

int ufo_armoury_sky_ticks(const Armoury *armoury, int ticks)
{
    return ticks - ticks_sat_out(armoury->slow) + ticks_sat_out(armoury->slow - ticks);
}

void ufo_armoury_fields(Armoury *armoury, Fields *fields)
{
    fields_enter(fields, "armoury", -1);
    field_bytes(fields, "levels", armoury->levels, UPGRADE_COUNT, UPGRADE_LEVELS);
    field_ints(fields, "offers", armoury->offers, OFFER_COUNT, 0, UPGRADE_COUNT - 1);
    field_int(fields, "offered", &armoury->offered, 0, OFFER_COUNT);
    field_int(fields, "charge", &armoury->charge, 0, NOVA_KILLS);
    field_int(fields, "bites", &armoury->bites, 0, UPGRADE_LEVELS * DOG_BITES);
    field_int(fields, "sorties", &armoury->sorties, 0, UPGRADE_LEVELS);
    field_int(fields, "slow", &armoury->slow, 0, SLOW_CYCLE - 1);
    fields_leave(fields);
}
