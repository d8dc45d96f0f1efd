/* The data behind `trials`: a ruler for each round, and the points table. The built-in rulebook
 * is text in the format that players write, which ttyarcade-ufo(6) describes. */
#ifndef UFO_RULEBOOK_H
#define UFO_RULEBOOK_H

#include "disc.h"
#include "scene.h"

#define ROUNDS_MAX 30
#define RULER_SIZE_MAX 15
#define NOTCHES_A_SIZE (4.0 / 3) /* a ruler's sizes are sixtieths of the range */
#define WIND_MAX 5
#define FORMATIONS_MAX 6

typedef struct {
    int low, high;
} RulerSpan;

/* What a ruler sets. From RULE_QUOTA on, each is one number and not a range. */
typedef enum {
    RULE_DISCS,
    RULE_SIZE,
    RULE_FROM,
    RULE_SPEED,
    RULE_ANGLE,
    RULE_HEADING,
    RULE_WIND,
    RULE_QUOTA,
    RULE_SPLITTERS,
    RULE_ARMOUR,
    RULE_FRIENDS,
    RULE_MOTHERSHIP,
    RULE_RAIDERS, /* the first that format 2 added */
    RULE_DODGERS,
    RULE_GUNNERS,
    RULE_ABDUCTORS,
    RULE_PICKUPS,
    RULE_FORMATIONS, /* the first that format 3 added */
    RULE_UPGRADES,
    RULE_COUNT
} RulerItem;

typedef struct {
    UfoScene scene;
    UfoBoss boss;
    int colours[DISC_COLOURS]; /* the odds of each */
    RulerSpan spans[RULE_COUNT];
} Ruler;

/* The points table begins with a row for each DiscColour. */
typedef enum {
    PRICE_SIZE = DISC_COLOURS,
    PRICE_SPEED,
    PRICE_FRIEND,
    PRICE_MOTHERSHIP,
    PRICE_PERFECT,
    PRICE_BULLSEYE, /* the first that format 2 added */
    PRICE_HERD,
    PRICE_RUN, /* the first that format 3 added */
    PRICE_FORMATION,
    PRICE_COUNT
} Price;

typedef struct {
    int prices[PRICE_COUNT];
    Ruler rulers[ROUNDS_MAX];
    int ruler_count;
} Rulebook;

void ufo_rulebook_builtin(Rulebook *book);
/* Reads rules over the built-in book. Points that the text leaves out stay, as do the rounds if it
 * has none. */
bool ufo_rulebook_read(Rulebook *book, const char *text, size_t size, Error *error);
void ufo_rulebook_fields(Rulebook *book, Fields *fields);

/* Rounds count from 1. A game with more rounds than rulers shares the rulers out among them. */
const Ruler *ufo_rulebook_ruler(const Rulebook *book, int round, int rounds);
int ufo_rulebook_points(const Rulebook *book, DiscColour colour, int size, int speed);

#endif
