#include "stakes.h"

bool stakes_are_open(const Defend *defend)
{
    return defend->phase == DEFEND_LULL && !defend->challenge;
}

void stakes_raise(Defend *defend)
{
    defend->raises = (defend->raises + 1) % (RAISE_MAX + 1);
    for (int seat = 0; seat < defend->crew_count; seat++)
        defend->crews[seat].ready = false;
}

/* Scrap is of no use after the last wave. */
int stakes_prize(const Defend *defend, int raises)
{
    return defend->wave + 1 < WAVE_COUNT ? raises * (15 + 5 * defend->wave) : 0;
}

void stakes_lay(Defend *defend)
{
    int laid = defend->phase == DEFEND_RAID ? defend->pot : 0;
    defend->pot = min_int(laid + stakes_prize(defend, defend->raises), DEFEND_COUNT_MAX);
}

int stakes_settle(Defend *defend)
{
    defend->raises = 0;
    return defend->strikes ? 0 : defend->pot;
}
