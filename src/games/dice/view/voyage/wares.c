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

static OfferCard die_card(SolidKind kind, char words[VOYAGE_WORDS])
{
    if (kind == SOLID_D4)
        text_copy(words, VOYAGE_WORDS, "Swap two dice for d4s: low, but more often alike");
    else
        snprintf(words, VOYAGE_WORDS, "Swap in a %s. It scores in any hand if it rolls %d+",
                 solid_names[kind], BIG_FACE);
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
    case WARE_DIE: return die_card((SolidKind)ware.which, words);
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
