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

static OfferCard die_card(SolidKind kind, char words[VOYAGE_WORDS])
{
    snprintf(words, VOYAGE_WORDS,
             kind == SOLID_D4 ? "Two dice of 1 to %d: they match more"
                              : "A die of 1 to %d, for more pips",
             solid_of(kind)->face_count);
    return (OfferCard){.name = solid_names[kind],
                       .does = kind == SOLID_D6 ? "Swap a die back, to match the rest" : words,
                       .picture = solid_pictures[kind],
                       .colour = RGB(5, 3, 1)};
}

static OfferCard plain_card(Ware ware, char words[VOYAGE_WORDS])
{
    switch (ware.kind) {
    case WARE_SAILOR: {
        const RoleRule *rule = &role_rules[ware.which];
        /* A card has room for more words than a berth. */
        sailor_words(words, VOYAGE_WORDS, &(Sailor){.role = (SailorRole)ware.which},
                     ware.which == ROLE_PURSER ? "Keep $ gold: +# wind per die scored"
                                               : rule->does);
        return (OfferCard){.name = rule->name,
                           .does = words,
                           .picture = role_pictures[ware.which],
                           .colour = role_colour((SailorRole)ware.which)};
    }
    case WARE_CHART: return chart_card((DicePattern)ware.which, words);
    case WARE_TRICK:
        return (OfferCard){.name = trick_rules[ware.which].name,
                           .does = trick_rules[ware.which].does,
                           .picture = trick_pictures[ware.which],
                           .colour = TRICK_INK};
    case WARE_DIE: return die_card((SolidKind)ware.which, words);
    case WARE_GILDING:
        snprintf(words, VOYAGE_WORDS, "One die adds %d wind if scored", GILDED_WIND);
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
    [ROLE_COOK] = "adds # pips for each die in your pattern that shows an even number",
    [ROLE_LOOKOUT] = "adds # times your highest scoring die to the pips",
    [ROLE_ANGLER] = "adds # pips to the next hand, and # more to each one after",
    [ROLE_CAT] = "adds # wind for each die in your pattern that shows an odd number",
    [ROLE_CABIN_BOY] = "adds # wind for each die in your pattern that shows 1 or 2",
    [ROLE_PURSER] = "adds # wind for each scoring die, while you have $ gold or more",
    [ROLE_BOSUN] = "adds # wind to a hand in which you rethrew any dice",
    [ROLE_CARPENTER] = "adds wind to every hand: # more for each full house you sail",
    [ROLE_PILOT] = "adds wind to every hand: # more for each run that you sail",
    [ROLE_TWINS] = "multiply the wind by # when you sail a pair or two pair",
    [ROLE_GUNNER] = "multiplies the wind by # when you sail four alike or five alike",
    [ROLE_NAVIGATOR] = "multiplies the wind by # when you sail a run",
    [ROLE_GAMBLER] = "multiplies the wind by # if you rethrew the hand at least twice",
    [ROLE_CAPTAIN] = "multiplies the wind by # on the last hand of a leg",
    [ROLE_FIDDLER] = "multiplies the wind by # for the same pattern twice running",
    [ROLE_WHALER] = "multiplies the wind by # for each die that shows 7 or more",
    [ROLE_TRADER] = "multiplies the wind by # for each shape of die besides the d6",
    [ROLE_GOLDSMITH] = "multiplies the wind by # for each gilded die that scores",
    [ROLE_DRUMMER] = "multiplies the wind by # for each 6 in your pattern",
    [ROLE_DIVER] = "finds # gold for each 4 in a pattern that you sail",
    [ROLE_SMUGGLER] = "lets a run skip a number, so 1 2 4 5 is a run of four",
    [ROLE_MERMAID] = "turns every 1 into a 6, for both its pattern and its pips",
    [ROLE_COOPER] = "makes all five dice score, even those outside your pattern",
    [ROLE_MONKEY] = "counts each scoring die twice, for its pips and for your crew",
    [ROLE_SAILMAKER] = "doubles the rethrows that you have on each leg",
    [ROLE_PARROT] = "repeats the bonus of the sailor just above it in your crew",
    [ROLE_WITCH] = "turns one 1 in each hand into the number that sails furthest",
    [ROLE_GHOST] = "scores three alike as four alike, and four alike as five",
    [ROLE_MAPMAKER] = "raises a pattern for good each time you rethrow and sail it",
    [ROLE_CORSAIR] = "multiplies the wind by # in a hazard, and against the kraken",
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
    static const char *const swaps[] = {
        [SOLID_D4] = "Two of your dice become four-sided: fewer pips, but they match more often.",
        [SOLID_D6] = "One of your dice becomes six-sided again, like those that you began with."};
    static const char *const goods[WARE_KINDS] = {
        [WARE_SOLD] = "",
        [WARE_MEDAL] = "One sailor of your choice adds twice the pips, wind or gold from now on.",
        [WARE_ATLAS] = "Every pattern starts with more pips and more wind from now on."};
    if (ware.kind == WARE_SAILOR) {
        char text[VOYAGE_WORDS];
        snprintf(text, sizeof text, "The %s %s.", role_rules[ware.which].name, duties[ware.which]);
        sailor_words(words, VOYAGE_WORDS, &(Sailor){.role = (SailorRole)ware.which}, text);
    } else if (ware.kind == WARE_CHART)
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
        text_copy(words, VOYAGE_WORDS, swaps[ware.which]);
    else
        text_copy(words, VOYAGE_WORDS,
                  ware.kind == WARE_TRICK ? tricks[ware.which] : goods[ware.kind]);
}
