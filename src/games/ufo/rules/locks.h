/* How the keyboard aims. Each disc in the open wears a letter, typing it locks on, and the trigger
 * fires at every lock in the order that they were made. */
#ifndef UFO_LOCKS_H
#define UFO_LOCKS_H

#include "sky.h"

#define LETTER_REST 45 /* ticks for which a letter that has gone is no mistake */

/* Ticks since each letter was worn. */
typedef struct {
    uint8_t idle[LETTER_COUNT];
} LetterRack;

/* A disc's `letter` is its place here, from 1. None has a fixed meaning or is on a saucer's rim. */
extern const char ufo_letters[LETTER_COUNT + 1];

void ufo_rack_fill(LetterRack *rack);
/* Hands out letters. It draws on a copy of the generator, so it never changes what is sent. */
void ufo_rack_tick(LetterRack *rack, Sky *sky, Rng rng);
void ufo_rack_fields(LetterRack *rack, Fields *fields);

/* These give a place in the pool, or -1: of the disc that wears the letter, and of the first that
 * was locked after that lock. */
int ufo_letter_wearer(const Sky *sky, int letter);
int ufo_lock_after(const Sky *sky, int lock);
int ufo_lock_count(const Sky *sky);
void ufo_lock_on(Sky *sky, Disc *disc);
void ufo_locks_drop(Sky *sky);

bool ufo_disc_short_of_peak(const Disc *disc, int age);
/* Whether it is a saucer at the top of its arc, where a locked shot is a bullseye. */
bool ufo_disc_at_peak(const Disc *disc, int age);
/* A shot that follows the disc, which only rock or a friend in the way can stop. */
ShotResult ufo_lock_judge(const Sky *sky, int disc, int ago);

#endif
