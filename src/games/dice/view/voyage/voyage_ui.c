#include "voyage_ui.h"

#include <stdio.h>
#include <string.h>

#include "../layout.h"

enum { SAILING_TICKS = SHOW_FINALE / 2 };

/* Whether it makes no difference to the miles which of two dice scores. */
static bool interchangeable(const Voyage *voyage, const Reckoning *sum, int a, int b)
{
    int gilded = voyage->ship.gilded;
    return sum->faces[a] == sum->faces[b] && (gilded >> a & 1) == (gilded >> b & 1);
}

/* Of equal dice the rules count the first, but the player means the one that is held. */
static void credit_held_dice(Reckoning *sum, const Voyage *voyage)
{
    for (int held = 0; held < SHIP_DICE; held++)
        for (int loose = 0; loose < SHIP_DICE; loose++) {
            if (!((voyage->held & ~sum->counted) >> held & 1) ||
                !((sum->counted & ~voyage->held) >> loose & 1) ||
                !interchangeable(voyage, sum, held, loose))
                continue;
            sum->counted ^= 1 << held | 1 << loose;
            for (int i = 0; i < sum->step_count; i++)
                if (sum->steps[i].die == loose)
                    sum->steps[i].die = held;
        }
}

ShownHand shown_hand(const Voyage *voyage)
{
    bool show = voyage->phase == VOYAGE_SHOWING;
    ShownHand hand = {.known = show || voyage_choosing(voyage), .miles = voyage->leg.miles};
    if (!hand.known)
        return hand;
    const Reckoning *sum = &hand.sum;
    hand.sum = voyage_reckon(voyage);
    credit_held_dice(&hand.sum, voyage);
    while (hand.steps < sum->step_count && (!show || sum->steps[hand.steps].tick <= voyage->show))
        hand.steps++;
    hand.rig = hand.steps     ? sum->steps[hand.steps - 1].rig
               : sum->counted ? leg_rig(&voyage->leg, &voyage->ship, sum->pattern)
                              : sum->rig;
    hand.finale = show && voyage->show >= sum->finale;
    hand.firing = show && hand.steps && !hand.finale;
    if (hand.finale)
        hand.counted =
            (int)(sum->miles * fmin((double)(voyage->show - sum->finale) / SAILING_TICKS, 1));
    hand.miles = min_int(hand.miles + hand.counted, voyage_mark(voyage));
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

void sailor_words(char *words, size_t size, const Sailor *sailor, const char *text)
{
    const RoleRule *rule = &role_rules[sailor->role];
    double amount = rule->amount * (rule->gift == GIFT_TIMES ? 0.5 : 1 + sailor->decorated);
    for (size_t length = 0; *text && length < size; text++)
        if (*text == '#' || *text == '$')
            length += (size_t)snprintf(words + length, size - length, "%g",
                                       *text == '#' ? amount : PURSER_GOLD);
        else
            length += (size_t)snprintf(words + length, size - length, "%c", *text);
}

void growth_words(char *words, size_t size, const Sailor *sailor)
{
    const RoleRule *rule = &role_rules[sailor->role];
    *words = '\0';
    if (rule->cue == CUE_GROWTH && sailor->growth)
        step_words(
            words, size,
            &(ReckoningStep){.gift = rule->gift,
                             .amount = rule->amount * sailor->growth * (1 + sailor->decorated)});
}

void hazard_words(char *words, size_t size, SeaHazard hazard)
{
    *words = '\0';
    if (hazard)
        snprintf(words, size, "%s: %s", hazard_rules[hazard].name, hazard_rules[hazard].does);
}

void trick_words(char *words, size_t size, const Ship *ship)
{
    *words = '\0';
    for (int trick = 0; trick < TRICKS; trick++)
        for (int i = 0; i < ship->tricks[trick]; i++) {
            size_t length = strlen(words);
            snprintf(words + length, size - length, "%s%s", length ? " " : "",
                     trick_rules[trick].name);
        }
}

const char *miles_unit(const Voyage *voyage, int miles)
{
    return voyage->leg.hazard == HAZARD_KRAKEN ? "damage" : miles == 1 ? "mile" : "miles";
}

const char *hand_name(const Reckoning *sum)
{
    return sum->counted ? pattern_rules[sum->pattern].name : "Nothing";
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

Colour role_colour(SailorRole role)
{
    return (int)role >= FIRST_LEGEND ? LEGEND_INK : gift_colour(role_rules[role].gift);
}

/* Only a gilded die has any yellow. */
const Gem *ship_gem(const Ship *ship, int die)
{
    static const int gems[SHIP_DICE] = {7, 1, 2, 5, 4};
    return ship->gilded >> die & 1 ? &gem_gilded : gem_of(gems[die]);
}

/* A port opens with nothing picked, so that an Enter meant for the show buys nothing. */
void voyage_follow(View *view, const void *state)
{
    const Voyage *voyage = state;
    VoyageUi *ui = view->ui;
    if (voyage->phase != VOYAGE_IN_PORT) {
        ui->ware = ui->berth = ui->target = -1;
        ui->browsed &= voyage_may_steer(voyage);
        ui->patterns &= voyage->phase == VOYAGE_AT_SEA;
        ui->asked &= voyage_choosing(voyage) || voyage_may_steer(voyage);
    }
    if (!voyage_choosing(voyage) || (ui->trick >= 0 && !voyage->ship.tricks[ui->trick]))
        ui->trick = -1;
    if (ui->berth >= voyage->ship.crew_count)
        ui->berth = -1;
    if (ui->ware >= 0 && ui->berth >= 0) /* the view has just opened, in port */
        ui->ware = ui->berth = -1;
    if (ui->ware < 0)
        ui->target = -1;
}

void voyage_ui_fields(void *state, Fields *fields)
{
    VoyageUi *ui = state;
    field_int(fields, "picked_ware", &ui->ware, -1, PORT_WARES - 1);
    field_int(fields, "picked_berth", &ui->berth, -1, SHIP_BERTHS - 1);
    field_int(fields, "picked_target", &ui->target, -1, SHIP_DICE - 1);
    field_int(fields, "picked_trick", &ui->trick, -1, TRICK_BUOY - 1);
    field_bool(fields, "browsed", &ui->browsed);
    field_bool(fields, "asked", &ui->asked);
    field_bool(fields, "patterns", &ui->patterns);
}
