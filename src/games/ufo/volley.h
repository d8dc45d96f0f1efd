/* Sends up the discs of a trial, drawn from a ruler, and those that break off them. */
#ifndef UFO_VOLLEY_H
#define UFO_VOLLEY_H

#include "gallery.h"
#include "rulebook.h"

/* Each returns how many discs it sent that are to be hit. */
int ufo_volley_launch(Gallery *gallery, const Rulebook *book, const Ruler *ruler, int wind);
int ufo_volley_mothership(Gallery *gallery, const Rulebook *book, const Ruler *ruler);
/* A smaller disc, thrown off from where the parent was at that age: to the left for a side of -1,
 * and to the right for 1. */
int ufo_volley_fragment(Gallery *gallery, const Disc *parent, int age, int side, int points);

/* A strength from the ruler, blowing either way; positive is to the right. */
int ufo_volley_wind(Rng *rng, const Ruler *ruler);

#endif
