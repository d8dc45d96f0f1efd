/* What shots and landings leave on the screen. None of it affects play. */
#ifndef UFO_EFFECTS_H
#define UFO_EFFECTS_H

#include "disc.h"

#define EFFECT_MAX 16
#define EFFECT_TICKS 48
#define HOLE_MAX 12

typedef enum {
    EFFECT_BURST,  /* a disc is destroyed */
    EFFECT_SPARK,  /* armour takes a hit */
    EFFECT_FRIEND, /* a friend is shot down */
    EFFECT_FLASH,  /* a shot hits nothing */
    EFFECT_EMPTY,  /* the trigger is pulled with no shell */
    EFFECT_LOST,   /* a disc lands or leaves */
    EFFECT_ROUND   /* a round of `classic` begins */
} EffectKind;

typedef struct {
    EffectKind kind;
    DiscColour colour;
    int x, y;
    int number; /* the points or the round to show, or 0 */
    int age;
} Effect;

typedef struct {
    int x, y;
} Hole;

/* Both lists run from oldest to newest, and drop the oldest when they are full. */
typedef struct {
    Effect list[EFFECT_MAX];
    int count;
    Hole holes[HOLE_MAX]; /* left by misses, until the next launch */
    int hole_count;
} Effects;

void ufo_effects_add(Effects *effects, Effect effect);
void ufo_effects_miss(Effects *effects, int x, int y);
void ufo_effects_tick(Effects *effects);
void ufo_effects_fields(Effects *effects, Fields *fields);

#endif
