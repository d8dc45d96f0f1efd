#include "clerk.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wares.h"

enum { LARGE_SUM = 5 }; /* of gold: the price of a usual sailor */

Ware clerk_picked_ware(const VoyageUi *ui, const Voyage *voyage)
{
    return ui->ware < 0 ? (Ware){WARE_SOLD, 0} : voyage->port.wares[ui->ware];
}

static bool can_sell_something(const Voyage *voyage)
{
    for (int i = 0; i < PORT_WARES; i++)
        if (ware_can_be_bought(voyage->port.wares[i], &voyage->ship))
            return true;
    return false;
}

bool clerk_minds_unspent_gold(const Voyage *voyage)
{
    return voyage->ship.gold >= LARGE_SUM && can_sell_something(voyage);
}

/* What the dice that made port would sail on that ship, as a first throw in open water. */
static int last_dice_on(const Ship *ship, const Voyage *voyage)
{
    SeaLeg leg = leg_begin(ship, HAZARD_NONE, PATTERNS);
    leg.throws = 1;
    return reckon(ship, &leg, voyage->dice).miles;
}

/* With a warning if the next hazard would stop the sailor, or else what the ware would add. */
static void offer_words(char words[VOYAGE_WORDS], Ware ware, const Voyage *voyage)
{
    Ship after = voyage->ship;
    SeaLeg next = {.hazard = voyage_hazard(voyage)};
    ware_buy(ware, &after, -1);
    int before = last_dice_on(&voyage->ship, voyage), miles = last_dice_on(&after, voyage);
    if (ware.prize)
        text_copy(words, VOYAGE_WORDS, "{enter} takes your prize.");
    else
        snprintf(words, VOYAGE_WORDS, "{enter} buys it for %d gold.", ware_price(ware));
    size_t length = strlen(words);
    if (ware.kind == WARE_SAILOR && leg_silences(&next, &after, after.crew_count - 1))
        snprintf(words + length, VOYAGE_WORDS - length, " Would sleep if you brave the %s next.",
                 hazard_rules[next.hazard].name);
    else if (miles != before)
        snprintf(words + length, VOYAGE_WORDS - length, " Your last dice would sail %d, not %d.",
                 miles, before);
}

static void swap_words(char words[VOYAGE_WORDS], Ware ware, const Voyage *voyage, int berth)
{
    Ship after = voyage->ship;
    ware_buy(ware, &after, berth);
    int cost = voyage->ship.gold - after.gold;
    int before = last_dice_on(&voyage->ship, voyage), miles = last_dice_on(&after, voyage);
    int length = snprintf(words, VOYAGE_WORDS, "Replace the %s? {enter} %s %d gold. Last dice: ",
                          role_rules[voyage->ship.crew[berth].role].name,
                          cost < 0 ? "gains" : "pays", abs(cost));
    snprintf(words + length, VOYAGE_WORDS - (size_t)length,
             miles == before ? "no change" : "%d miles, not %d", miles, before);
}

static void parting_words(char words[VOYAGE_WORDS], const Voyage *voyage)
{
    const Ship *ship = &voyage->ship;
    int extra = voyage_hazard(voyage) == HAZARD_KRAKEN ? kraken_rethrows(ship) : 0;
    if (voyage->port.wares[0].prize)
        text_copy(words, VOYAGE_WORDS, "Leave your free prize behind? {act} again sets sail.");
    else if (extra)
        snprintf(words, VOYAGE_WORDS, "Keep %d gold, for %d more rethrow%s? {act} again sets sail.",
                 ship->gold, extra, plural(extra));
    else if (!clerk_minds_unspent_gold(voyage))
        text_copy(words, VOYAGE_WORDS, "Leave so soon? {act} again sets sail.");
    else
        snprintf(words, VOYAGE_WORDS, "Leave with %d gold unspent? {act} again sets sail.",
                 ship->gold);
}

/* While nothing is picked. */
static void idle_words(char words[VOYAGE_WORDS], const Voyage *voyage)
{
    char does[VOYAGE_WORDS];
    Ware next = voyage->prizes[voyage->leg_number];
    OfferCard prize = ware_card(next, &voyage->ship, does);
    if (voyage_hazard(voyage) == HAZARD_KRAKEN && voyage->ship.crew_count)
        snprintf(words, VOYAGE_WORDS,
                 "The kraken will seize your top sailor, the %s. {down} picks another.",
                 role_rules[voyage->ship.crew[0].role].name);
    else if (voyage->port.wares[0].prize)
        text_copy(words, VOYAGE_WORDS,
                  "Your prize is the first card. Pick with {left} and {right}.");
    else if (next.prize)
        snprintf(words, VOYAGE_WORDS, "Brave the %s to win the %s (%c%s).",
                 hazard_rules[voyage_hazard(voyage)].name, prize.name,
                 tolower((unsigned char)*prize.does), prize.does + 1);
    else if (can_sell_something(voyage))
        text_copy(words, VOYAGE_WORDS,
                  "Pick with {left} and {right}. A die scores if it is part of your pattern.");
    else
        text_copy(words, VOYAGE_WORDS, "Gold that you keep is good in the next port.");
}

static void berth_words(char words[VOYAGE_WORDS], const Voyage *voyage, int berth)
{
    const Sailor *sailor = &voyage->ship.crew[berth];
    bool kraken = voyage_hazard(voyage) == HAZARD_KRAKEN;
    snprintf(words, VOYAGE_WORDS, "{enter} sells the %s for %d gold%s",
             role_rules[sailor->role].name, sailor_refund(sailor),
             !berth   ? ""
             : kraken ? "; {m} moves to the top, to be seized"
                      : "; {m} moves to the top");
}

void clerk_words(char words[VOYAGE_WORDS], const VoyageUi *ui, const Voyage *voyage)
{
    const Ship *ship = &voyage->ship;
    Ware ware = clerk_picked_ware(ui, voyage);
    if (ui->asked)
        parting_words(words, voyage);
    else if (ui->target >= 0 && ware.kind == WARE_SAILOR)
        swap_words(words, ware, voyage, ui->target);
    else if (ui->target >= 0 && ware.kind == WARE_MEDAL)
        text_copy(words, VOYAGE_WORDS,
                  "For which sailor? {up} and {down} pick, {enter} buys, {left} goes back");
    else if (ui->target >= 0)
        text_copy(words, VOYAGE_WORDS,
                  "For which die? {left} and {right} pick, {enter} buys, {up} goes back");
    else if (ui->berth >= 0)
        berth_words(words, voyage, ui->berth);
    else if (ware.kind == WARE_SOLD)
        idle_words(words, voyage);
    else if (ware_can_be_bought(ware, ship) && ware.kind == WARE_SAILOR &&
             ware_is_for_berth(ware, ship))
        text_copy(words, VOYAGE_WORDS, "Your crew is full. {enter} picks whom to replace.");
    else if (ware_can_be_bought(ware, ship))
        offer_words(words, ware, voyage);
    else if (ware_price(ware) > ship->gold)
        snprintf(words, VOYAGE_WORDS, "You are %d gold short", ware_price(ware) - ship->gold);
    else if (ware.kind == WARE_MEDAL)
        text_copy(words, VOYAGE_WORDS, "No sailor aboard has a + bonus to double");
    else
        text_copy(words, VOYAGE_WORDS, "The ship has no room for that");
}
