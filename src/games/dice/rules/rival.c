#include "rival.h"

#define MATE_FONDNESS 1.25 /* the points that the mate would give to keep one more die */

/* Stops for a full house or a straight, otherwise chases a Yacht, and takes the most points. */
static Advice choose_as_cook(const Card *card, const int *dice, int throws_left)
{
    Advice advice = solver_advise(card, dice, 0);
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++)
        if (card_allows(card, dice, box) &&
            card_points(card, dice, box) > card_points(card, dice, advice.box))
            advice.box = box;
    bool made = advice.box >= BOX_FULL_HOUSE && advice.box <= BOX_LARGE_STRAIGHT &&
                card_points(card, dice, advice.box);
    if (throws_left && !made)
        advice.held = dice_most_alike(dice);
    return advice;
}

/* Knows the odds, but hates to let a die go. */
static Advice choose_as_mate(const Card *card, const int *dice, int throws_left)
{
    Advice advice = solver_advise(card, dice, 0);
    if (!throws_left)
        return advice;
    double most = 0, by_held[SOLVER_HOLD_ALL + 1] = {[SOLVER_HOLD_ALL] = advice.value};
    solver_throws(card, dice, throws_left, by_held);
    for (int held = 0; held <= SOLVER_HOLD_ALL; held++) {
        double value = by_held[held], appeal = value;
        for (int die = 0; die < YACHT_DICE; die++)
            appeal += MATE_FONDNESS * (held >> die & 1);
        if (appeal > most + SOLVER_TOLERANCE) {
            most = appeal;
            advice.held = held;
            advice.value = value;
        }
    }
    return advice;
}

const YachtRival yacht_rivals[] = {
    [RIVAL_PERFECT] = {"Coach", "the coach", "versus", "", 0, solver_advise},
    [RIVAL_MATE] = {"Mate", "the mate", "mate", " Now try the coach.", 13, choose_as_mate},
    [RIVAL_COOK] = {"Cook", "the cook", "cook", " Now try the mate.", 57, choose_as_cook},
};

Move rival_next_move(const Yacht *game, YachtRivalKind kind)
{
    if (!game->throws)
        return (Move){.kind = YACHT_THROW};
    Advice advice =
        yacht_rivals[kind].choose(yacht_card(game), game->dice, YACHT_THROWS - game->throws);
    if (advice.held == SOLVER_HOLD_ALL)
        return (Move){.kind = YACHT_SCORE, .args = {(int)advice.box}};
    for (int die = 0; die < YACHT_DICE; die++)
        if ((advice.held ^ game->held) >> die & 1)
            return (Move){.kind = YACHT_HOLD, .args = {die}};
    return (Move){.kind = YACHT_THROW};
}
