/* `trials`: rounds of ten trials, with few shells and a quota of hits to meet in each round. */
#ifndef UFO_TRIALS_H
#define UFO_TRIALS_H

#include "gallery.h"
#include "rulebook.h"

#define TRIALS_A_ROUND 10
#define STREAK_STEP 5 /* hits in a row for each step of the multiplier */
#define MULTIPLIER_MAX 5
#define TALLY_TICKS 72

enum { TRIALS_OPTION_ROUNDS };

/* How the round has gone. A friend that is shot counts as a disc lost. */
typedef struct {
    int trials; /* launched so far */
    int hit[TRIALS_A_ROUND], lost[TRIALS_A_ROUND];
    int shots, misses;
    int best_streak;
    int bonus;
    bool ship_escaped;
    int age; /* ticks since the round ended, up to TALLY_TICKS */
} Tally;

typedef struct {
    Gallery gallery;
    Rulebook book;
    bool custom; /* the book is the player's own */
    int round, rounds;
    int shells;
    int wind;
    int streak;
    Tally tally;
} Trials;

extern const Rules ufo_trials_rules;

const Ruler *ufo_trials_ruler(const Trials *trials, int round);
int ufo_trials_quota(const Trials *trials, int round);
int ufo_trials_multiplier(const Trials *trials);
bool ufo_trials_round_over(const Trials *trials);
bool ufo_trials_passed(const Trials *trials);

int ufo_tally_hit(const Tally *tally);
/* Those that have been hit or lost. */
int ufo_tally_discs(const Tally *tally);
/* Rounded down; 100 before the first disc. */
int ufo_tally_percent(const Tally *tally);

#endif
