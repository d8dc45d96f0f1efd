#include "desk.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "../rules/orders.h"
#include "../rules/rehearsal.h"
#include "../rules/supply.h"
#include "reach.h"
#include "ttyarcade/input.h"

#define TILT_NOTE "Tilt " /* begins the note of a tilt, and no other */

const Tower *desk_tower(const Desk *desk, const Defend *defend)
{
    int index = defend_tower_at(defend, desk->cursor);
    return index < 0 ? NULL : &defend->towers[index];
}

static Offer offer_of(int key, const char *label, int price, Move move)
{
    Offer offer = {.key = key, .price = price, .move = move};
    text_copy(offer.label, sizeof offer.label, label);
    return offer;
}

static int gun_offers(const Tower *tower, TiltTip tip, Offer *offers)
{
    const Branch *branches = turret_weapons[tower->weapon].branches;
    Offer *offer = offers;
    for (int i = 0; tower->tier == 0 && i < BRANCH_COUNT; i++)
        *offer++ = offer_of('1' + i, branches[i].name, tower_upgrade_price(tower),
                            order(ORDER_UPGRADE, tower->plot, i));
    if (tower->tier && tower->tier < TIER_MAX)
        *offer++ = offer_of('1', "Strengthen", tower_upgrade_price(tower),
                            order(ORDER_UPGRADE, tower->plot, 0));

    Jack next = tower->jack == JACK_BACK    ? JACK_FORWARD
                : tower->jack == JACK_LEVEL ? JACK_BACK
                                            : JACK_LEVEL;
    if (tip.saves && tip.plot == tower->plot)
        next = tip.jack;
    *offer = offer_of('t', "", 0, order(ORDER_TILT, tower->plot, (int)next));
    snprintf(offer->label, sizeof offer->label, "Tilt %s", jack_names[next]);
    offer++->at_once = true;

    *offer++ = offer_of('x', "Sell", -tower_refund(tower), order(ORDER_SELL, tower->plot, 0));
    return (int)(offer - offers);
}

int desk_offers(const Desk *desk, const Defend *defend, int seat, TiltTip tip, Offer *offers)
{
    const Tower *tower = desk_tower(desk, defend);
    if (tower)
        return tower->seat == seat ? gun_offers(tower, tip, offers) : 0;
    int count = 0;
    for (int i = 0; i < WEAPON_COUNT && defend_guns_of(defend, seat) < defend_gun_limit(defend);
         i++)
        if (defend_offers(defend, (WeaponId)i))
            offers[count++] = offer_of('1' + i, turret_weapons[i].name, turret_weapons[i].price,
                                       order(ORDER_BUILD, desk->cursor, i));
    return count;
}

int desk_chosen(const Desk *desk, const Offer *offers, int count)
{
    for (int i = 0; i < count; i++)
        if (offers[i].move.kind == ORDER_BUILD ? offers[i].move.args[1] == desk->weapon
                                               : offers[i].key == desk->armed)
            return i;
    return NO_OFFER;
}

bool desk_prospect(const Desk *desk, const Defend *defend, Tower *tower)
{
    int index = defend_tower_at(defend, desk->cursor);
    *tower = index >= 0 ? defend->towers[index]
                        : tower_on(&defend->land, desk->cursor, (WeaponId)desk->weapon);
    if (index >= 0 && tower->tier < TIER_MAX && (desk->armed == '1' || desk->armed == '2')) {
        if (!tower->tier++)
            tower->branch = desk->armed - '1';
    }
    *tower = tower_tilted(tower, &defend->land, tower->jack);
    return plot_takes_gun(&defend->land.plots[desk->cursor]);
}

void desk_note_call(Desk *desk, const Defend *defend)
{
    desk->called = defend->raises ? 0 : defend->wave + 1;
    desk->foreseen = desk->called ? rehearse(defend).harm : 0;
    desk->slip = SLIP_NONE;
}

static void note_slip(Desk *desk, const Defend *defend)
{
    int extra = -desk->foreseen;
    for (int breed = 0; breed < BREED_COUNT; breed++)
        extra += defend->leaks[breed] * turret_breeds[breed].harm;
    if (extra > 0) {
        snprintf(desk->note, sizeof desk->note, "Wave %d cost %d hull more than forecast: %s.",
                 defend->wave, extra,
                 desk->slip == SLIP_HEAT ? "the guns overheated" : "a lock drew guns away");
        desk->refused = true;
    } else if (extra < 0) {
        snprintf(desk->note, sizeof desk->note, "You beat the forecast for wave %d by %d hull!",
                 defend->wave, -extra);
        desk->refused = false;
    }
    desk->slip = SLIP_NONE;
}

void desk_follow_wave(Desk *desk, const Defend *defend, int seat)
{
    if (defend->phase == DEFEND_LULL && defend->retried) /* a lost wave beat no forecast */
        desk->slip = SLIP_NONE;
    if (defend->phase == DEFEND_LULL && desk->slip)
        note_slip(desk, defend);
    if (defend->phase != DEFEND_RAID)
        return;
    if (desk->called != defend->wave) {
        desk->slip = SLIP_NONE;
        return;
    }
    if (!desk->slip && defend_raider(defend, defend->crews[seat].lock) >= 0)
        desk->slip = SLIP_LOCK;
    for (int i = 0; i < defend->tower_count; i++)
        if (defend->towers[i].seat == seat && defend->towers[i].heat)
            desk->slip = SLIP_HEAT;
}

bool desk_wave_is_safe(const Desk *desk, const Defend *defend)
{
    return defend->phase == DEFEND_RAID && desk->called == defend->wave && !desk->foreseen &&
           !defend->strikes;
}

/* Adds to the note the foremost breed of which `more` reaches more than `less` does, if any. */
static void note_change(Desk *desk, const Defend *defend, const char *verb, const Coverage *more,
                        const Coverage *less)
{
    size_t used = strlen(desk->note);
    for (int breed = BREED_COUNT - 1; breed >= 0; breed--)
        if (more->breeds[breed] >= COVER_BRIEF && more->breeds[breed] > less->breeds[breed]) {
            snprintf(desk->note + used, sizeof desk->note - used, " %s %s%s.", verb,
                     site_breed_name(defend_site(defend), (BreedId)breed),
                     breed_ending((BreedId)breed));
            return;
        }
}

/* Leaves the text alone if the forecast is the same. */
static void weigh_tilt(char *text, size_t size, const Defend *defend, int plot, Jack jack)
{
    Rehearsal before = rehearse(defend), after = rehearse_tilt(defend, plot, jack);
    if (after.harm < before.harm)
        snprintf(text, size, " saves %d hull", before.harm - after.harm);
    else if (after.harm > before.harm && after.through > before.through)
        snprintf(text, size, " would let %d more through", after.through - before.through);
    else if (after.harm > before.harm)
        text_copy(text, size, " would cost more hull");
}

void desk_note_tilt(Desk *desk, const Defend *defend, Jack jack)
{
    const Tower *tower = desk_tower(desk, defend);
    Tower tilted = tower_tilted(tower, &defend->land, jack);
    Coverage before = reach_coverage(defend, tower), after = reach_coverage(defend, &tilted);
    desk->noted = defend->clock;
    char worth[40] = "";
    if (defend->phase == DEFEND_LULL)
        weigh_tilt(worth, sizeof worth, defend, tower->plot, jack);
    size_t bare =
        (size_t)snprintf(desk->note, sizeof desk->note, TILT_NOTE "%s%s.", jack_names[jack], worth);
    note_change(desk, defend, "Now hits", &after, &before);
    note_change(desk, defend, "Now misses", &before, &after);
    if (!*worth && !desk->note[bare])
        text_copy(desk->note + bare, sizeof desk->note - bare, " It reaches the same raiders.");
}

bool desk_just_tilted(const Desk *desk, const Defend *defend)
{
    return desk_tower(desk, defend) && !strncmp(desk->note, TILT_NOTE, strlen(TILT_NOTE));
}

void desk_fields(void *desk, Fields *fields)
{
    Desk *self = desk;
    if (!fields_since(fields, 2))
        return;
    fields_enter(fields, "desk", -1);
    field_int(fields, "site", &self->site, 0, SITE_COUNT);
    field_int(fields, "cursor", &self->cursor, 0, PLOT_COUNT - 1);
    field_int(fields, "weapon", &self->weapon, 0, WEAPON_COUNT - 1);
    field_int(fields, "armed", &self->armed, 0, K_LIMIT);
    field_int(fields, "moment", &self->moment, 0, INT_MAX);
    field_text(fields, "note", self->note, sizeof self->note);
    if (fields_since(fields, 3)) {
        field_int(fields, "noted", &self->noted, 0, DEFEND_COUNT_MAX);
        field_bool(fields, "refused", &self->refused);
        field_int(fields, "card", &self->card, 0, DROP_CARDS - 1);
        field_bool(fields, "reminded", &self->reminded);
        field_bool(fields, "toggled", &self->toggled);
        static const char *const slips[] = {"none", "lock", "jam", NULL};
        field_int(fields, "called", &self->called, 0, WAVE_COUNT);
        field_int(fields, "foreseen", &self->foreseen, 0, DEFEND_COUNT_MAX);
        self->slip = field_enum(fields, "slip", self->slip, slips);
    }
    fields_leave(fields);
}
