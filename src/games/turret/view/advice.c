#include "advice.h"

#include <stdio.h>

#include "../rules/course.h"
#include "../rules/cover.h"
#include "../rules/raid.h"

#define HOARD 150 /* scrap */

WeaponId advice_weapon_against(BreedId breed)
{
    if (turret_breeds[breed].altitude > ALTITUDE_MIDDLE)
        return WEAPON_FLAK;
    return turret_breeds[breed].armoured ? WEAPON_RAIL : WEAPON_GATLING;
}

WeaponId advice_weapon(const Defend *defend)
{
    const Wave *wave = defend_current_wave(defend);
    int owned[WEAPON_COUNT] = {0};
    for (int i = 0; i < defend->tower_count; i++)
        owned[defend->towers[i].weapon]++;
    for (int i = 0; i < wave_flights(wave); i++) {
        WeaponId weapon = advice_weapon_against(wave->flights[i].breed);
        if (weapon != WEAPON_GATLING && !owned[weapon])
            return weapon;
    }
    return WEAPON_GATLING;
}

static const char *lull_lesson(const Defend *defend, const Desk *desk, int seat)
{
    WeaponId weapon = advice_weapon(defend);
    bool can_buy = defend->crews[seat].scrap >= turret_weapons[weapon].price;
    if (!can_buy || (defend->wave && weapon == WEAPON_GATLING))
        return NULL;
    if (desk_tower(desk, defend))
        return "Guard the fort! {move} pick a pad for another gun: [++] is best.";
    if (weapon == WEAPON_FLAK)
        return desk->weapon == WEAPON_FLAK
                   ? "Bombers fly high. {enter} builds Flak, to reach them."
                   : "Bombers fly high: choose {2} Flak, which reaches them.";
    if (weapon == WEAPON_RAIL)
        return desk->weapon == WEAPON_RAIL
                   ? "Tanks are armoured. {enter} builds a Rail, to pierce them."
                   : "Tanks are armoured: choose {3} Rail, which pierces them.";
    return "Guard the fort! {enter} builds a gun. Pads with [++] suit it best.";
}

bool advice_teaches_tilt(const Defend *defend, int seat)
{
    bool may_buy_flak = advice_weapon(defend) == WEAPON_FLAK &&
                        defend->crews[seat].scrap >= turret_weapons[WEAPON_FLAK].price;
    return defend->phase == DEFEND_LULL && !defend->site &&
           (defend->wave == TILT_WAVE || (defend->wave == TILT_WAVE + 1 && !may_buy_flak));
}

TiltTip advice_taught_tilt(const Defend *defend, int seat)
{
    if (advice_teaches_tilt(defend, seat))
        return tip_find(defend, seat);
    return defend->phase == DEFEND_LULL && defend->retried ? tip_to_hold(defend, seat)
                                                           : (TiltTip){0};
}

bool advice_on_tilt(char *text, const Desk *desk, TiltTip tip)
{
    static const char *const aims[JACK_COUNT] = {[JACK_LEVEL] = "level",
                                                 [JACK_BACK] = "back, to aim higher,",
                                                 [JACK_FORWARD] = "forward, to aim lower,"};
    bool here = desk->cursor == tip.plot;
    if (tip.saves)
        snprintf(text, ADVICE_SIZE, "Tilt %s gun %s and save %d hull. %s",
                 here ? "this" : "the marked", aims[tip.jack], tip.saves,
                 here ? "{t} tilts, for free." : "{g} finds it.");
    return tip.saves;
}

static const char *lesson(const Defend *defend, const Desk *desk, int seat, bool safe)
{
    int wave = defend_wave_in_hand(defend);
    if (defend->phase > DEFEND_RAID)
        return NULL;
    if (defend->fresh && defend->challenge && advice_is_hoarding(defend, seat))
        return "Spend it all: build by the routes, and upgrade.";
    if (!defend->site && course_site_is_open(defend, 1))
        return "Begin here, or {tab} skips to a site that you reached.";
    if (defend->site || wave >= TAUGHT_WAVES)
        return NULL;
    if (defend->phase == DEFEND_LULL) {
        if (wave == TILT_WAVE && desk_tower(desk, defend) && desk_tower(desk, defend)->jack)
            return "A tilted gun stays tilted. {act} sends the wave.";
        const char *words = lull_lesson(defend, desk, seat);
        if (words || !wave)
            return words ? words : "Guns aim and fire by themselves. {act} sends the wave.";
        return safe ? "Sure of your guns? {r} raises the stakes, for more pay." : NULL;
    }
    if (wave > TILT_WAVE)
        return NULL;
    if (!wave && raid_remaining(defend, BREED_BALLOON))
        return "The balloon carries scrap! {tab} or a click locks it as the target.";
    if (!wave)
        return "All in hand? {f} runs the battle at triple speed.";
    return raid_all_sent(defend)
               ? "{act} calls the next wave early, for extra scrap."
               : "{o} triples your fire for 3 s; then the guns must cool for 8 s.";
}

bool advice_lesson(char *text, const Defend *defend, const Desk *desk, int seat,
                   const WaveOutlook *outlook)
{
    bool rescues = defend->retried && tip_holds(outlook->tip, defend, &outlook->standing);
    if (rescues || (outlook->tip.saves && advice_teaches_tilt(defend, seat)))
        return advice_on_tilt(text, desk, outlook->tip);
    const char *words = lesson(defend, desk, seat, !outlook->standing.harm);
    text_copy(text, ADVICE_SIZE, words ? words : "");
    return words;
}

bool advice_on_gap(char *text, const Defend *defend)
{
    const Flight *missed = cover_first_gap(defend, defend->wave);
    if (missed &&
        cover_unseen(defend, defend->wave, (int)(missed - defend_next_wave(defend)->flights))) {
        snprintf(text, ADVICE_SIZE, "The next wave's ghosts need a Beam by their route.");
        return true;
    }
    if (!missed)
        return false;
    snprintf(text, ADVICE_SIZE, "No gun guards against the next wave's %s%s yet.",
             site_breed_name(defend_site(defend), missed->breed), plural(missed->count));
    return true;
}

bool advice_on_threat(char *text, const Defend *defend, const Rehearsal *rest)
{
    int threats[THREATS_MAX];
    if (!rehearsal_threats(rest, defend, threats))
        return false;
    if (!course_may_call(defend) || !advice_on_gap(text, defend))
        snprintf(text, ADVICE_SIZE, "Raiders marked <!> will get through. %s",
                 defend->reloading ? "Build, or press {o} to fire faster."
                                   : "{tab} locks one, and {b} fires rockets.");
    return true;
}

bool advice_is_hoarding(const Defend *defend, int seat)
{
    bool room = defend_guns_of(defend, seat) < defend_gun_limit(defend);
    int scrap = defend->crews[seat].scrap;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        room |=
            tower->seat == seat && tower->tier < TIER_MAX && tower_upgrade_price(tower) <= scrap;
    return room && scrap >= HOARD * (defend_has_card(defend, seat, CARD_BANK) ? 2 : 1);
}

bool advice_on_slope(char *text, const Defend *defend, const Desk *desk)
{
    static const char *const sides[] = {"north", "east", "south", "west"};
    Tower tower;
    if (defend->site || defend->wave != TAUGHT_WAVES || desk_tower(desk, defend))
        return false;
    if (!desk_prospect(desk, defend, &tower) || !tower_is_on_slope(&tower))
        return false;
    Lean dip = tower.ground;
    int down = fabs(dip.east) > fabs(dip.north) ? (dip.east > 0 ? 1 : 3) : (dip.north > 0 ? 0 : 2);
    snprintf(text, ADVICE_SIZE, "A gun on this slope aims low to the %s, and high to the %s.",
             sides[down], sides[(down + 2) % COUNT(sides)]);
    return true;
}

bool advice_on_height(char *text, const Defend *defend, const Desk *desk, Coverage coverage)
{
    for (int breed = 0; !defend->site && desk_tower(desk, defend) && breed < BREED_COUNT; breed++)
        if (coverage.breeds[breed] == COVER_HIGH || coverage.breeds[breed] == COVER_LOW) {
            text_copy(text, ADVICE_SIZE, "{t} tilts it: back to aim higher, forward to aim lower.");
            return true;
        }
    return false;
}
