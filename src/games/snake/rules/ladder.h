/* The duel's rivals, in the order in which they are met. */
#ifndef SNAKE_LADDER_H
#define SNAKE_LADDER_H

#include <stdbool.h>

typedef enum {
    RIVAL_NONE,
    RIVAL_DOZY,
    RIVAL_ECHO,
    RIVAL_GULP,
    RIVAL_WISP,
    RIVAL_FANG,
    RIVAL_BRUTE,
    RIVAL_VIPER,
    RIVAL_HYDRA
} DuelRival;

#define RUNGS RIVAL_HYDRA

typedef struct {
    const char *name, *habit, *gloat;
    int hue;         /* the seat whose colours it wears */
    int room, fruit; /* the worth of a cell of ground gained, and of a step nearer fruit */
    int charge;      /* and of a step nearer the other's head */
    double daydream; /* the chance of going straight on without a thought, if it can */
    double slow;     /* the chance of running into a snake that has just swerved across its nose */
    int head_start;  /* in segments */
    bool blind;      /* to a dead end that the other snake has only just made */
    bool tires;      /* as a round wears on */
    bool mimics;     /* it makes the other's last step, turned half round, whenever it can */
} DuelManner;

extern const DuelManner duel_manners[RUNGS + 1];

#endif
