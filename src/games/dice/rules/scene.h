/* A tray with marked dice in it, and the moments that follow a throw. Every mode plays on one. */
#ifndef DICE_RULES_SCENE_H
#define DICE_RULES_SCENE_H

#include "ttyarcade/dice/roll.h"
#include "ttyarcade/rules.h"

enum { SETTLE_TICKS = 18, CHEER_TICKS = 150 };

typedef struct {
    Tray tray;
    Marking markings[TRAY_MAX_DICE];
    int impacts; /* in all throws */
    /* Ticks left of the moment after landing or scoring, and of a celebration. Neither holds up a
     * move. */
    int settling, cheering;
} Scene;

/* Sets the dice out at rest, in a tray that is just big enough. */
void scene_lay(Scene *scene, const Handful *handful);
/* Turns a die at rest so that it shows a number: for a picture, never for a throw. */
void scene_turn_up(Scene *scene, int die, int number);
void scene_throw(Scene *scene, const Handful *handful, Rng *rng);
bool scene_holds(const Scene *scene, const Handful *handful);
bool scene_rolling(const Scene *scene);
/* True on the tick that the dice come to rest. */
bool scene_tick(Scene *scene);
/* The same, with dice in flight going so many times as fast. */
bool scene_hurry(Scene *scene, int speed);
/* Leaves the dice just as ticking would have left them. */
void scene_skip(Scene *scene);

/* Fills in the wait and the bells. */
void scene_status(const Scene *scene, Status *status);
void scene_fields(Scene *scene, Fields *fields);

/* The tray's faces go in order to the dice that have no bit in `held`. */
void tray_read_loose(const Tray *tray, int held, int *dice);
/* Makes what the generator gives next depend on a move's luck, if it has any. */
void stir_in_luck(Rng *rng, const Move *move);

/* Always true, so that a view can return it. */
static inline bool make_move(Move *move, int kind, int which)
{
    *move = (Move){.kind = kind, .args = {which}};
    return true;
}

#endif
