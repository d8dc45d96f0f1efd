/* Tricks: things that are bought in port and used once, most of them to turn a die. */
#ifndef DICE_RULES_VOYAGE_TRICKS_H
#define DICE_RULES_VOYAGE_TRICKS_H

#include "ship.h"

typedef struct {
    const char *name, *does;
    int price;
} TrickRule;

extern const TrickRule trick_rules[TRICKS];

int tricks_aboard(const Ship *ship);
/* The number that a trick would turn a die to; or 0, if it would leave the die as it is. */
int trick_face(ShipTrick trick, const Ship *ship, const int *dice, int die);
/* The first trick aboard, from that one on, that turns dice; or -1. */
int trick_from(const Ship *ship, int first);

#endif
