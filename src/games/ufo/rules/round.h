/* The state of `trials`, and what can be read from it about the round in play. */
#ifndef UFO_ROUND_H
#define UFO_ROUND_H

#include <limits.h>

#include "formation.h"

#define BUILTIN_ROUNDS 10
#define STREAK_STEP 5       /* hits in a row for each step of the multiplier */
#define STREAK_MULTIPLIER 3 /* the most that they earn alone */
#define MULTIPLIER_MAX 5    /* which takes a bullseye as well */
#define GILDED_SHOTS 4      /* at saucers, that a bullseye lasts for after its own */
#define SHIELD_START 3
#define SHIELD_MAX 5
#define RUN_MAX 5 /* saucers of one colour, after which the bonus grows no more */
#define RELOAD_TICKS 60
#define GRACE_TICKS 150 /* after a shield is lost, in which no other is */
#define TALLY_TICKS 72
#define RETRIES_MAX 3 /* of one round */
#define STARS_MAX 3
#define TWO_STAR_PERCENT 90
#define NO_LIMIT INT_MAX

/* How the round has gone. A friend that is shot counts as a disc lost. */
typedef struct {
    int trials; /* launched so far */
    int hit[TRIALS_A_ROUND], lost[TRIALS_A_ROUND];
    int shots, misses, bullseyes;
    int best_streak;
    int strikes; /* on the player */
    int bonus;
    int flown;    /* a bit for each Formation that it has had */
    int retries;  /* used or turned down */
    bool resumed; /* at its boss, and not from the start */
    bool warned;  /* for hitting a boss's ports out of order */
    bool ship_escaped;
    bool over;
    int age; /* ticks since it was over, up to TALLY_TICKS */
} RoundTally;

typedef struct {
    Gallery gallery;
    Rulebook book;
    Progress progress; /* its marks are the stars of each built-in round */
    bool custom;       /* the book is the player's own */
    Day challenge;     /* whose book it is, or 0 */
    int round, rounds;
    int first_round; /* 0 while the player has yet to choose */
    int peak;        /* the best score that was given up for a retry */
    int banked;      /* the score as the round began, or as its boss came */
    int shells;
    int reloading; /* ticks that an empty gun has been */
    int shield;
    int grace;               /* ticks of it that are left */
    uint8_t herd[HERD_SIZE]; /* 1 for each that is still there */
    int wind;
    int streak;
    int gilded; /* 1 more than the shots that the last bullseye still lasts for; or 0 */
    DiscColour run_colour;
    int run;             /* saucers of that colour that were shot in a row */
    Formation formation; /* of this trial */
    int unswept;         /* saucers of it that must still fall for its bonus */
    RoundTally tally;
} Trials;

/* The built-in book, or that of the day's challenge. */
void ufo_round_open_book(Trials *trials);
void ufo_round_begin(Trials *trials, int round);

const Ruler *ufo_round_ruler(const Trials *trials, int round);
/* How many saucers may be lost: what the quota leaves of those that the round sends on average.
 * NO_LIMIT if it has no quota. */
int ufo_round_limit(const Trials *trials, int round);
int ufo_round_ship_strength(const Trials *trials);
/* An order for the round in play, with the whole herd at risk. */
VolleyOrder ufo_round_order(const Trials *trials);
/* Upgrades that the rounds before this one have earned, and that are yet to be taken. */
int ufo_round_upgrades_due(const Trials *trials);
/* The bonus for one more saucer of the run's colour. */
int ufo_round_run_bonus(const Trials *trials);
int ufo_round_salvo_bonus(const Trials *trials, int size);
int ufo_round_multiplier(const Trials *trials);
int ufo_round_herd(const Trials *trials);
bool ufo_round_under_way(const Trials *trials);
/* Whether nothing more will fly until the player asks. Each trial follows the last by itself,
 * unless nothing was hit in it: the player may be away. */
bool ufo_round_waiting(const Trials *trials);
/* Whether it is lost, whatever else is hit. */
bool ufo_round_ruined(const Trials *trials);
/* Whether it was lost, and may be tried again with the same gun. */
bool ufo_round_offers_retry(const Trials *trials);
/* What such a retry starts with. */
int ufo_round_retry_score(const Trials *trials);
/* Whether it has come as far as a boss. */
bool ufo_round_at_boss(const Trials *trials);
/* 0 for a round that is failed. */
int ufo_round_stars(const Trials *trials);
/* Whether the rounds are the built-in ones, which earn stars and stay unlocked. */
bool ufo_round_earns_stars(const Trials *trials);
/* Enters a round that is over, and earns stars, in the progress. */
void ufo_round_record(Trials *trials);
/* The round just lost, or else the first that has yet to be cleared, or else the first that is
 * short of a star; one past the last if none is. */
int ufo_round_goal(const Progress *progress);
/* That, if this game may begin with it. */
int ufo_round_offered(const Trials *trials);
/* The last round that this game may begin with. */
int ufo_round_unlocked(const Trials *trials);

int ufo_tally_hit(const RoundTally *tally);
int ufo_tally_lost(const RoundTally *tally);
/* Those that have been hit or lost. */
int ufo_tally_discs(const RoundTally *tally);
/* Rounded down; 100 before the first disc. */
int ufo_tally_percent(const RoundTally *tally);

#endif
