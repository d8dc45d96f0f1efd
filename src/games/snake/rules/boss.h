/* A boss at work. It cuts whatever part of the snake it comes down on, but keeps off the head, so a
 * life is lost only by running into something. */
#ifndef SNAKE_BOSS_H
#define SNAKE_BOSS_H

#include "world.h"

#define BOSS_WIDTH 4
#define BOSS_HEIGHT 3
#define BOSS_POINTS 200 /* for each squeeze */
#define BOSS_CLOCK_MAX 999
#define FURY_STEPS 150 /* without a wound, for each degree of fury */
#define FURY_MAX 3
#define SNARE_STEPS_MAX 240

static inline CellPatch boss_patch(int cell)
{
    return (CellPatch){cell, BOSS_WIDTH, BOSS_HEIGHT};
}

/* Of a boss whose top left is in that cell. */
static inline int boss_middle(int cell)
{
    return cell + cell_at(BOSS_WIDTH / 2, BOSS_HEIGHT / 2);
}

static inline int boss_wounds(const SnakeBoss *boss)
{
    return lairs[boss->kind].health - boss->health;
}

/* The more it has, the more it throws in the snake's way. */
static inline int boss_fury(const SnakeBoss *boss)
{
    return lairs[boss->kind].missiles ? min_int(boss->temper / FURY_STEPS, FURY_MAX) : 0;
}

static inline BossTurn boss_turn(const SnakeBoss *boss)
{
    return lairs[boss->kind].script[boss->act];
}

/* Alive, and neither in the air nor under the ground. */
static inline bool boss_is_solid(const SnakeBoss *boss)
{
    BossAct act = boss_turn(boss).act;
    return boss->health && act != ACT_LEAP && act != ACT_DIG && act != ACT_TUNNEL;
}

/* To which the snake grows as it comes into that lair. */
int boss_welcome_length(BossKind kind);
/* In a world that has been built from that boss's lair. */
void boss_enter(SnakeWorld *world, BossKind kind, int health);
/* After each step of the snake. */
void boss_step(SnakeWorld *world);
/* Takes one from its health, scores for that, and sends it fleeing. */
void boss_hurt(SnakeWorld *world);
void snare_remove(SnakeWorld *world, int cell);

/* A gentle boss has one round it, until it is first hurt. */
bool boss_has_path(const SnakeBoss *boss);
/* The ground that it has marked as in danger. False if there is none. */
bool boss_threat(const SnakeBoss *boss, CellSet *ground);
/* Whether all the ground that a boss may cover is floor, with nothing on it that it cannot clear.
 */
bool boss_has_room(const SnakeWorld *world);
/* Whether a boss may stand with its top left in that cell. */
bool boss_may_stand(const SnakeBoard *board, int cell);

#endif
