#include "voyage_ui.h"

#include <stdio.h>

#include "../layout.h"

enum { SAILING_TICKS = SHOW_FINALE / 2 };

ShownHand shown_hand(const Voyage *voyage)
{
    bool show = voyage->phase == VOYAGE_SHOWING;
    ShownHand hand = {.known = show || voyage_choosing(voyage), .miles = voyage->leg.miles};
    if (!hand.known)
        return hand;
    const Reckoning *sum = &hand.sum;
    hand.sum = voyage_reckon(voyage);
    while (hand.steps < sum->step_count && (!show || sum->steps[hand.steps].tick <= voyage->show))
        hand.steps++;
    hand.rig = hand.steps     ? sum->steps[hand.steps - 1].rig
               : sum->counted ? pattern_rig(sum->pattern, voyage->ship.charts[sum->pattern])
                              : sum->rig;
    hand.finale = show && voyage->show >= sum->finale;
    hand.firing = show && hand.steps && !hand.finale;
    if (hand.finale)
        hand.miles +=
            (int)(sum->miles * fmin((double)(voyage->show - sum->finale) / SAILING_TICKS, 1));
    return hand;
}

void step_words(char *words, size_t size, const ReckoningStep *step)
{
    static const char *const units[] = {"", "gold", "pips", "wind"};
    if (step->gift == GIFT_TIMES)
        snprintf(words, size, "x%g wind", step->amount / 10.0);
    else
        snprintf(words, size, "+%d %s", step->amount, units[step->gift]);
}

void growth_words(char *words, size_t size, const Sailor *sailor)
{
    const RoleRule *rule = &role_rules[sailor->role];
    *words = '\0';
    if (rule->cue == CUE_GROWTH)
        step_words(
            words, size,
            &(ReckoningStep){.gift = rule->gift, .amount = rule->amount * (1 + sailor->growth)});
}

void hazard_words(char *words, size_t size, SeaHazard hazard)
{
    *words = '\0';
    if (hazard)
        snprintf(words, size, "%s: %s", hazard_rules[hazard].name, hazard_rules[hazard].does);
}

const char *hand_name(const Reckoning *sum)
{
    return sum->counted ? pattern_rules[sum->pattern].name : "Nothing";
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

Colour gift_colour(SailorGift gift)
{
    static const Colour colours[] = {[GIFT_NONE] = RGB(3, 5, 2),
                                     [GIFT_GOLD] = GOLD,
                                     [GIFT_PIPS] = PIPS_INK,
                                     [GIFT_WIND] = WIND_INK,
                                     [GIFT_TIMES] = RGB(5, 3, 5)};
    return colours[gift];
}

/* Only a gilded die is yellow. */
const Gem *ship_gem(const Ship *ship, int die)
{
    static const int gems[SHIP_DICE] = {7, 1, 2, 5, 4};
    return ship->gilded >> die & 1 ? &gem_golden : gem_of(gems[die]);
}

/* A port opens with nothing picked, so that an Enter meant for the show buys nothing. */
void voyage_follow(View *view, const void *state)
{
    const Voyage *voyage = state;
    VoyageUi *ui = view->ui;
    if (voyage->phase != VOYAGE_IN_PORT)
        *ui = (VoyageUi){
            .ware = -1, .berth = -1, .patterns = ui->patterns && voyage->phase == VOYAGE_AT_SEA};
    if (ui->berth >= voyage->ship.crew_count)
        ui->berth = -1;
}

void voyage_ui_fields(void *state, Fields *fields)
{
    VoyageUi *ui = state;
    field_int(fields, "picked_ware", &ui->ware, -1, PORT_WARES - 1);
    field_int(fields, "picked_berth", &ui->berth, -1, SHIP_BERTHS - 1);
    field_bool(fields, "leaving", &ui->leaving);
    field_bool(fields, "patterns", &ui->patterns);
}
