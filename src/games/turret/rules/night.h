/* The `fort` mode: the battle of fort.h as a game, with the stars that outlast it. */
#ifndef TURRET_NIGHT_H
#define TURRET_NIGHT_H

#include "fort.h"
#include "ttyarcade/rules.h"

/* A Move's kind. The first three put the sight so far east and up. The others set Fort.choice. */
typedef enum { NIGHT_AIM = 1, NIGHT_FIRE, NIGHT_TILT, NIGHT_CHOOSE, NIGHT_GO_ON } NightMove;

typedef struct {
    Fort fort;
    int asked; /* Setup.level, which opens the watches up to it */
    Progress progress;
} Night;

/* The most that a watch has ever earned. */
int night_stars(const Progress *progress, int stage);

/* How many there are to choose from: the watches reached, and then the refits. */
int night_choices(const Night *night);

/* The parts of its Rules. */
bool night_start(void *state, const Setup *setup, Error *error);
void night_move(void *state, const Move *move);
void night_tick(void *state, Lag lag);
void night_status(const void *state, int seat, Status *status);
void night_fields(void *state, Fields *f);
Progress *night_progress(void *state);

#endif
