/* The course of a game of `defend`: sites, waves, and the lulls between them. */
#ifndef TURRET_COURSE_H
#define TURRET_COURSE_H

#include "defend.h"

#define LULL_TICKS (30 * TICK_RATE)  /* in a room; a player alone takes as long as they like */
#define RETRY_TICKS (20 * TICK_RATE) /* for which a room is offered a retry */
#define HURRY_PACE 3
#define SITE_STARS 3
#define CLEAN_POINTS 500
#define SORTIE_POINTS 2500 /* for each wave of a challenge that the base outlasts */
#define HULL_POINTS 1000   /* for each that is left when a site is held */

bool course_start(void *state, const Setup *setup, Error *error);
void course_tick(void *state, Lag lag);
Progress *course_progress(void *state);

/* Sets a site up before one of its waves, with the scrap that the earlier ones would have paid. */
void course_arrive(Defend *defend, int site, int wave);
bool course_site_is_open(const Defend *defend, int site);
/* Whether there is a wave or a site to call, and the scrap that calling it now would earn. */
bool course_may_call(const Defend *defend);
int course_call_bonus(const Defend *defend);
void course_call(Defend *defend);
/* Whether the base has fallen, and the wave may be tried again. */
bool course_may_retry(const Defend *defend);
/* What a retry would leave the seat. */
int course_retry_score(const Defend *defend, int seat);
int course_retry_hull(const Defend *defend);
/* What it would add to the scrap. */
int course_retry_scrap(const Defend *defend);
/* Keeps how things stand before the wave in hand. */
void course_checkpoint(Defend *defend);
/* Goes back to that checkpoint, in a lull, with guns that sell for all that they cost. The first
 * retry from it halves the score, and brings scrap. */
void course_retry(Defend *defend);
/* Whether the next call will come by itself, at LULL_TICKS on the clock. */
bool course_counts_down(const Defend *defend);
/* Whether a tick would change anything. */
bool course_is_moving(const Defend *defend);
/* How many steps the battle takes in a tick. Hurry gives way while the base is in danger. */
int course_pace(const Defend *defend);
/* What the hull is worth once a site is held: one, two for more than half, and three for all. */
int course_stars(const Defend *defend);
/* The scrap for seeing a wave, from 0, through. */
int course_wages(int wave);

#endif
