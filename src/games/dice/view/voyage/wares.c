#include "wares.h"

#include <stdio.h>

#include "../layout.h"
#include "pictures.h"

static OfferCard chart_card(DicePattern pattern, char words[VOYAGE_WORDS])
{
    const PatternRule *rule = &pattern_rules[pattern];
    snprintf(words, VOYAGE_WORDS, "%s gains %d pips and %d wind", rule->name, rule->chart.pips,
             rule->chart.wind);
    return (OfferCard){
        .name = "Chart", .does = words, .picture = chart_picture, .colour = PARCHMENT};
}

static OfferCard die_card(SolidKind kind, char words[VOYAGE_WORDS])
{
    if (kind == SOLID_D4)
        text_copy(words, VOYAGE_WORDS, "Swap two dice for d4s: low, but more often alike");
    else
        snprintf(words, VOYAGE_WORDS, "Swap a die for a %s. Any %d or more always counts",
                 solid_names[kind], BIG_FACE);
    return (OfferCard){.name = solid_names[kind],
                       .does = words,
                       .picture = solid_pictures[kind],
                       .colour = RGB(5, 3, 1)};
}

static OfferCard plain_card(Ware ware, char words[VOYAGE_WORDS])
{
    switch (ware.kind) {
    case WARE_SAILOR: {
        const RoleRule *rule = &role_rules[ware.which];
        return (OfferCard){.name = rule->name,
                           .does = rule->does,
                           .picture = role_pictures[ware.which],
                           .colour = gift_colour(rule->gift)};
    }
    case WARE_CHART: return chart_card((DicePattern)ware.which, words);
    case WARE_DIE: return die_card((SolidKind)ware.which, words);
    case WARE_GILDING:
        snprintf(words, VOYAGE_WORDS, "Gild a die: +%d wind when it counts", GILDED_WIND);
        return (OfferCard){
            .name = "Gilding", .does = words, .picture = solid_pictures[SOLID_D6], .colour = GOLD};
    default: return (OfferCard){.name = "Sold", .does = ""};
    }
}

OfferCard ware_card(Ware ware, const Ship *ship, char words[VOYAGE_WORDS])
{
    OfferCard card = plain_card(ware, words);
    card.barred = ware.kind == WARE_SOLD || ware_price(ware) > ship->gold;
    if (ware.kind != WARE_SOLD)
        snprintf(card.foot, sizeof card.foot, "%d gold", ware_price(ware));
    return card;
}
