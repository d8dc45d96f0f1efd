/* What has just happened, kept for a moment so that it can be shown. */
#ifndef UFO_EFFECTS_H
#define UFO_EFFECTS_H

#include "disc.h"

#define EFFECT_MAX 48
#define EFFECT_TICKS 54
#define SHOT_TICKS 8
#define WRECK_TICKS 180

/* Each says what its number is, if it has one. */
typedef enum {
    EFFECT_BURST,    /* something is shot down: the points */
    EFFECT_BULLSEYE, /* and dead centre, or at its peak */
    EFFECT_SPARK,    /* armour or rock takes a hit; or a force field: 1 */
    EFFECT_FRIEND,   /* a friend is shot down: the points */
    EFFECT_MISS,     /* a shot hits nothing */
    EFFECT_EMPTY,    /* the trigger is pulled with no shell */
    EFFECT_LOST,     /* a disc lands or leaves: the points */
    EFFECT_ROUND,    /* only in old saves, and not shown */
    EFFECT_STRUCK,   /* the player is hit: 1 if it costs no shield */
    EFFECT_RESCUE,   /* an abductor drops its prey: which */
    EFFECT_TAKEN,    /* or gets away with it */
    EFFECT_PICKUP,   /* its PickupKind */
    EFFECT_WRECK,    /* a boss falls: the points */
    EFFECT_SHOT,     /* the gun fires: 1 if at a lock */
    EFFECT_RAY,      /* an upgrade strikes along a line: which */
    EFFECT_RING,     /* or all round: which */
    EFFECT_DEBRIS,   /* burning wreckage falls */
    EFFECT_RUN,      /* only in old saves, and not shown */
    EFFECT_DOUBLE,   /* one shot downs a crossing pair */
    EFFECT_SWEEP,    /* a whole formation is down: the points */
    EFFECT_WOUND,    /* a boss is hurt */
    EFFECT_HOT,      /* only in old saves, and not shown */
    EFFECT_FOOLED,   /* a boss's bait is hit: its BossTrick */
    EFFECT_RETURN,   /* a ball is batted back at a boss */
    EFFECT_LOW,      /* a saucer is shot before it has cleared the skyline */
    EFFECT_IN_ORDER, /* a numbered saucer is shot in its turn: the number */
    EFFECT_TYPO,     /* a letter is typed that nothing wears: which */
    EFFECT_NO_LOCK,  /* a key is pressed that can do nothing without a lock */
    EFFECT_SALVO,    /* several locks are hit at once: how many */
    EFFECT_HELP,     /* only in old saves, and not shown */
    EFFECT_WARNING   /* a mistake at a boss is forgiven */
} UfoEffectKind;

typedef struct {
    UfoEffectKind kind;
    DiscColour colour;
    Bearing at;
    double radius;
    int number;
    int age;
    Bearing from; /* of a ray or a return */
} UfoEffect;

/* From oldest to newest. The oldest is dropped when it is full. */
typedef struct {
    UfoEffect list[EFFECT_MAX];
    int count;
} UfoEffects;

void ufo_effects_add(UfoEffects *effects, UfoEffect effect);
void ufo_effects_tick(UfoEffects *effects);
/* The newest of that kind, or NULL. */
const UfoEffect *ufo_effects_latest(const UfoEffects *effects, UfoEffectKind kind);
/* Whether one of that kind was under `ticks` old, `ago` ticks ago. */
bool ufo_effects_recent(const UfoEffects *effects, UfoEffectKind kind, int ago, int ticks);
/* Where wreckage has fallen to. */
Bearing ufo_debris_place(const UfoEffect *debris);
void ufo_effects_fields(UfoEffects *effects, Fields *fields);

#endif
