#include "wares.h"

#include <stdio.h>

#include "../layout.h"
#include "pictures.h"

static OfferCard chart_card(DicePattern pattern, char words[VOYAGE_WORDS])
{
    const PatternRule *rule = &pattern_rules[pattern];
    snprintf(words, VOYAGE_WORDS, "%s: +%d pips and +%d wind", rule->name, rule->chart.pips,
             rule->chart.wind);
    return (OfferCard){
        .name = "Chart", .does = words, .picture = chart_picture, .colour = PARCHMENT};
}

static OfferCard die_card(SolidKind kind)
{
    static const char *const uses[SOLID_KINDS] = {
        [SOLID_D4] = "Swap two dice: low, but more alike",
        [SOLID_D6] = "Swap a die back, to match the rest",
        [SOLID_D8] = "Rolls 1 to 8. Over 6 always scores",
        [SOLID_D10] = "Rolls 1 to 10. Over 6 always scores",
        [SOLID_D12] = "Rolls 1 to 12. Over 6 always scores",
        [SOLID_D20] = "Rolls 1 to 20. Over 6 always scores"};
    return (OfferCard){.name = solid_names[kind],
                       .does = uses[kind],
                       .picture = solid_pictures[kind],
                       .colour = RGB(5, 3, 1)};
}

static OfferCard plain_card(Ware ware, char words[VOYAGE_WORDS])
{
    switch (ware.kind) {
    case WARE_SAILOR: {
        const RoleRule *rule = &role_rules[ware.which];
        /* A card has room for more words than a berth. */
        const char *does =
            ware.which == ROLE_PURSER ? "Keep 10 gold: +3 wind per die scored" : rule->does;
        return (OfferCard){.name = rule->name,
                           .does = does,
                           .picture = role_pictures[ware.which],
                           .colour = role_colour((SailorRole)ware.which)};
    }
    case WARE_CHART: return chart_card((DicePattern)ware.which, words);
    case WARE_TRICK:
        return (OfferCard){.name = trick_rules[ware.which].name,
                           .does = trick_rules[ware.which].does,
                           .picture = trick_pictures[ware.which],
                           .colour = TRICK_INK};
    case WARE_DIE: return die_card((SolidKind)ware.which);
    case WARE_GILDING:
        snprintf(words, VOYAGE_WORDS, "Gild a die: +%d wind if scored", GILDED_WIND);
        return (OfferCard){
            .name = "Gilding", .does = words, .picture = solid_pictures[SOLID_D6], .colour = GOLD};
    case WARE_MEDAL:
        return (OfferCard){.name = "Medal",
                           .does = "Doubles a sailor's + bonus",
                           .picture = medal_picture,
                           .colour = RGB(5, 4, 3)};
    case WARE_ATLAS:
        return (OfferCard){.name = "Atlas",
                           .does = "A chart of every pattern",
                           .picture = atlas_picture,
                           .colour = PARCHMENT};
    default: return (OfferCard){.name = "Sold", .does = ""};
    }
}

OfferCard ware_card(Ware ware, const Ship *ship, char words[VOYAGE_WORDS])
{
    OfferCard card = plain_card(ware, words);
    card.barred = ware.kind == WARE_SOLD ||
                  (ware_price(ware) > ship->gold && !ware_can_be_bought(ware, ship));
    if (ware.prize)
        text_copy(card.foot, sizeof card.foot, "FREE");
    else if (ware.kind != WARE_SOLD)
        snprintf(card.foot, sizeof card.foot, "%d gold", ware_price(ware));
    return card;
}
