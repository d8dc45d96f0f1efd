#include "wares.h"

#include <stdio.h>

#include "../layout.h"
#include "pictures.h"

static OfferCard chart_card(DicePattern pattern, const Ship *ship, char words[VOYAGE_WORDS])
{
    Rig now = pattern_rig(pattern, ship->charts[pattern]);
    Rig then = pattern_rig(pattern, ship->charts[pattern] + 1);
    snprintf(words, VOYAGE_WORDS, "%s goes from %dx%d to %dx%d", pattern_rules[pattern].name,
             now.pips, now.wind, then.pips, then.wind);
    return (OfferCard){
        .name = "Chart", .does = words, .picture = chart_picture, .colour = PARCHMENT};
}

static OfferCard die_card(Ware ware, char words[VOYAGE_WORDS])
{
    static const char *const uses[SOLID_KINDS] = {
        [SOLID_D4] = "Swap two dice for d4s: low, but more often alike",
        [SOLID_D6] = "Swap a die back to a d6, to match the rest",
        [SOLID_D8] = "Still good for runs and sets",
        [SOLID_D10] = "Fits runs; 7+ always scores",
        [SOLID_D12] = "Half its rolls score in any hand",
        [SOLID_D20] = "Big pips: 7+ always scores"};
    SolidKind kind = (SolidKind)ware.which;
    if (ware_is_big_die(ware))
        snprintf(words, VOYAGE_WORDS, "Gilded: +%d wind. %s", GILDED_WIND, uses[kind]);
    else
        text_copy(words, VOYAGE_WORDS, uses[kind]);
    return (OfferCard){.name = solid_names[kind],
                       .does = words,
                       .picture = solid_pictures[kind],
                       .colour = RGB(5, 3, 1)};
}

static OfferCard plain_card(Ware ware, const Ship *ship, char words[VOYAGE_WORDS])
{
    switch (ware.kind) {
    case WARE_SAILOR: {
        const RoleRule *rule = &role_rules[ware.which];
        return (OfferCard){.name = rule->name,
                           .does = rule->does,
                           .picture = role_pictures[ware.which],
                           .colour = gift_colour(rule->gift)};
    }
    case WARE_CHART: return chart_card((DicePattern)ware.which, ship, words);
    case WARE_TRICK:
        return (OfferCard){.name = trick_rules[ware.which].name,
                           .does = trick_rules[ware.which].does,
                           .picture = trick_pictures[ware.which],
                           .colour = RGB(2, 5, 3)};
    case WARE_DIE: return die_card(ware, words);
    case WARE_GILDING:
        snprintf(words, VOYAGE_WORDS, "Gild a die: +%d wind when it scores", GILDED_WIND);
        return (OfferCard){
            .name = "Gilding", .does = words, .picture = solid_pictures[SOLID_D6], .colour = GOLD};
    case WARE_MEDAL:
        return (OfferCard){.name = "Medal",
                           .does = "A sailor whose bonus is a + gives it twice",
                           .picture = medal_picture,
                           .colour = RGB(5, 4, 3)};
    default: return (OfferCard){.name = "Sold", .does = ""};
    }
}

OfferCard ware_card(Ware ware, const Ship *ship, char words[VOYAGE_WORDS])
{
    OfferCard card = plain_card(ware, ship, words);
    card.barred = ware.kind == WARE_SOLD || ware_price(ware) > ship->gold;
    if (ware.kind != WARE_SOLD)
        snprintf(card.foot, sizeof card.foot, "%d gold", ware_price(ware));
    return card;
}
