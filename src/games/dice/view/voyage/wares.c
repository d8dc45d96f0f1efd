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
    static const char *const uses[SOLID_KINDS] = {[SOLID_D4] =
                                                      "Two dice of 1 to 4: they match more",
                                                  [SOLID_D6] = "Swap a die back, to match the rest",
                                                  [SOLID_D8] = "A die of 1 to 8, for more pips",
                                                  [SOLID_D10] = "A die of 1 to 10, for more pips",
                                                  [SOLID_D12] = "A die of 1 to 12, for more pips",
                                                  [SOLID_D20] = "A die of 1 to 20, for more pips"};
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
                           .does = "All patterns gain pips, wind",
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

static const char *const duties[ROLES] = {
    [ROLE_COOK] = "adds 12 pips for each die in your pattern that shows an even number",
    [ROLE_LOOKOUT] = "adds five times your highest scoring die to the pips",
    [ROLE_ANGLER] = "adds 4 pips to the next hand, 8 to the one after, and so on",
    [ROLE_CAT] = "adds 2 wind for each die in your pattern that shows an odd number",
    [ROLE_CABIN_BOY] = "adds 3 wind for each die in your pattern that shows 1 or 2",
    [ROLE_PURSER] = "adds 3 wind for each scoring die, while you have 10 gold or more",
    [ROLE_BOSUN] = "adds 4 wind to a hand in which you rethrew any dice",
    [ROLE_CARPENTER] = "adds wind to every hand: 3 more for each full house you sail",
    [ROLE_PILOT] = "adds wind to every hand: 2 more for each run that you sail",
    [ROLE_TWINS] = "multiply the wind by 2.5 when you sail a pair or two pair",
    [ROLE_GUNNER] = "triples the wind when you sail four alike or five alike",
    [ROLE_NAVIGATOR] = "multiplies the wind by 2.5 when you sail a run",
    [ROLE_GAMBLER] = "doubles the wind of a hand that you rethrew at least twice",
    [ROLE_CAPTAIN] = "triples the wind when you are down to the last hand of a leg",
    [ROLE_FIDDLER] = "doubles the wind when you sail the same pattern twice running",
    [ROLE_WHALER] = "doubles the wind for each die that shows 7 or more",
    [ROLE_TRADER] = "multiplies the wind by 1.5 for each shape of die besides the d6",
    [ROLE_GOLDSMITH] = "multiplies the wind by 1.5 for each gilded die that scores",
    [ROLE_DRUMMER] = "multiplies the wind by 1.5 for each 6 in your pattern",
    [ROLE_DIVER] = "finds 1 gold for each 4 in a pattern that you sail",
    [ROLE_SMUGGLER] = "lets a run skip a number, so 1 2 4 5 is a run of four",
    [ROLE_MERMAID] = "turns every 1 into a 6, for both its pattern and its pips",
    [ROLE_COOPER] = "makes all five dice score, even those outside your pattern",
    [ROLE_MONKEY] = "counts each scoring die twice, for its pips and for your crew",
    [ROLE_SAILMAKER] = "doubles the rethrows that you have on each leg",
    [ROLE_PARROT] = "repeats the bonus of the sailor just above it in your crew",
    [ROLE_WITCH] = "turns one 1 in each hand into the number that sails furthest",
    [ROLE_GHOST] = "scores three alike as four alike, and four alike as five",
    [ROLE_MAPMAKER] = "raises a pattern for good each time you rethrow and sail it",
    [ROLE_CORSAIR] = "multiplies the wind by 2.5 in a hazard, and against the kraken",
    [ROLE_STARGAZER] = "scores three in a row as a run of four, and four as five",
};

void ware_sentence(char words[VOYAGE_WORDS], Ware ware)
{
    static const char *const tricks[TRICKS] = {
        [TRICK_FLIP] =
            "Use it once, after a throw, to turn a die over: 1 becomes 6, and 2 becomes 5.",
        [TRICK_NUDGE] = "Use it once, after a throw, to raise one die by one: a 3 becomes a 4.",
        [TRICK_MAGNET] =
            "Use it once, after a throw, to turn a die to the others' commonest number.",
        [TRICK_BUOY] = "If your last hand falls short, the buoy gives you one more hand, once."};
    static const char *const goods[WARE_KINDS] = {
        [WARE_SOLD] = "",
        [WARE_MEDAL] = "One sailor of your choice adds twice the pips, wind or gold from now on.",
        [WARE_ATLAS] = "Every pattern starts with more pips and more wind from now on."};
    if (ware.kind == WARE_SAILOR)
        snprintf(words, VOYAGE_WORDS, "The %s %s.", role_rules[ware.which].name,
                 duties[ware.which]);
    else if (ware.kind == WARE_CHART)
        snprintf(words, VOYAGE_WORDS, "%s starts with %d more pips and %d more wind from now on.",
                 pattern_rules[ware.which].name, pattern_rules[ware.which].chart.pips,
                 pattern_rules[ware.which].chart.wind);
    else if (ware.kind == WARE_GILDING)
        snprintf(words, VOYAGE_WORDS, "One die of your choice adds %d wind whenever it scores.",
                 GILDED_WIND);
    else if (ware.kind == WARE_DIE && ware.which > SOLID_D6)
        snprintf(words, VOYAGE_WORDS,
                 "It replaces a die. It matches less, but %d or more scores without matching.",
                 BIG_FACE);
    else if (ware.kind == WARE_DIE)
        text_copy(
            words, VOYAGE_WORDS,
            ware.which == SOLID_D4
                ? "Two of your dice become four-sided: fewer pips, but they match more often."
                : "One of your dice becomes six-sided again, like those that you began with.");
    else
        text_copy(words, VOYAGE_WORDS,
                  ware.kind == WARE_TRICK ? tricks[ware.which] : goods[ware.kind]);
}
