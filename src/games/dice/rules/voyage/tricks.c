#include "tricks.h"

const TrickRule trick_rules[TRICKS] = {
    [TRICK_FLIP] = {"Flip", "Once, turn a die over (1 to 6)", 1},
    [TRICK_NUDGE] = {"Nudge", "Once, turn a die up by one number", 1},
    [TRICK_MAGNET] = {"Magnet", "Once, turn a die to match most others", 2},
    [TRICK_BUOY] = {"Buoy", "One more hand, if you would sink", 4},
};

int tricks_aboard(const Ship *ship)
{
    int count = 0;
    for (int trick = 0; trick < TRICKS; trick++)
        count += ship->tricks[trick];
    return count;
}

/* Of the numbers up to `sides` on the other dice, the commonest; the higher of equals. */
static int commonest_other(const int *dice, int die, int sides)
{
    int counts[SOLID_MAX_FACES + 1] = {0}, best = 0;
    for (int other = 0; other < SHIP_DICE; other++)
        counts[dice[other]] += other != die;
    for (int face = 1; face <= sides; face++)
        if (counts[face] && counts[face] >= counts[best])
            best = face;
    return best;
}

int trick_face(ShipTrick trick, const Ship *ship, const int *dice, int die)
{
    int sides = solid_of(ship->kinds[die])->face_count, face = dice[die];
    if (trick == TRICK_FLIP)
        face = sides + 1 - face;
    else if (trick == TRICK_NUDGE)
        face += face < sides;
    else if (trick == TRICK_MAGNET)
        face = commonest_other(dice, die, sides);
    return face == dice[die] ? 0 : face;
}

int trick_from(const Ship *ship, int first)
{
    for (int trick = first; trick < TRICK_BUOY; trick++)
        if (ship->tricks[trick])
            return trick;
    return -1;
}
