/* The colours of each snake. */
#ifndef SNAKE_SKIN_H
#define SNAKE_SKIN_H

#include "../levels/mazes.h"
#include "ttyarcade/palette.h"

#define RANKS 10

enum { TONE_LIGHT, TONE_MIDDLE, TONE_DEEP, TONES };

/* A snake is dark markings on bright papers. */
typedef struct {
    Colour tones[TONES], face;
    char eye; /* '@' for the viewer's own snake alone; or an initial; or 0 */
} SnakeSkin;

/* In classic, the snake sheds its skin as it reaches each length, and the land changes. */
typedef struct {
    int length;
    const char *name;
    SnakeSkin skin;
    Landscape landscape;
} SnakeRank;

extern const SnakeRank snake_ranks[RANKS];

const SnakeRank *rank_at_length(int length);
/* The viewer's own, outside classic. */
SnakeSkin own_skin(void);
/* For the snake of that seat, seen by anyone else. A person's has their initial; a bot has "". */
SnakeSkin rival_skin(int who, const char *name);

static inline bool skin_is_own(const SnakeSkin *skin)
{
    return skin->eye == '@';
}

/* The one that stands for it, in a name or a gauge. */
static inline Colour skin_colour(const SnakeSkin *skin)
{
    return skin->tones[TONE_LIGHT];
}

#endif
