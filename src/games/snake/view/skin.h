/* The colours of each snake. */
#ifndef SNAKE_SKIN_H
#define SNAKE_SKIN_H

#include "../levels/mazes.h"
#include "theme.h"

#define RANKS 10
#define SKIN_LETTERS 8

enum { TONE_LIGHT, TONE_MIDDLE, TONE_DEEP, TONES };

typedef enum {
    SCALES_DIAMONDS,
    SCALES_ZIGZAG,
    SCALES_SPOTS,
    SCALES_STRIPES,
    SCALE_KINDS
} SnakeScales;

/* A snake is markings on bright papers. The ink of the viewer's own shows on the floor too. */
typedef struct {
    Colour tones[TONES], ink;
    SnakeScales scales;
    char eye;         /* '@' for the viewer's own snake alone; or an initial; or 0 */
    const char *name; /* of another person, to go along its back; or NULL */
} SnakeSkin;

/* In classic, the snake sheds its skin as it reaches each length, and the land changes. */
typedef struct {
    int length;
    const char *name;
    Landscape landscape;
    SnakeSkin skin;
} SnakeRank;

extern const SnakeRank snake_ranks[RANKS];

const SnakeRank *rank_at_length(int length);
/* The viewer's own, outside classic. */
SnakeSkin own_skin(void);
/* For the snake of that seat, seen by anyone else. Only a person's has a name along its back,
 * which must outlast the skin. */
SnakeSkin rival_skin(int who, const char *name, bool person);
/* Its name, which it must have, as it goes along its back. Returns the length. */
int skin_lettering(const SnakeSkin *skin, char letters[SKIN_LETTERS + 1]);

static inline bool skin_is_own(const SnakeSkin *skin)
{
    return skin->eye == '@';
}

/* The one that stands for it, in a name or a gauge. */
static inline Colour skin_colour(const SnakeSkin *skin)
{
    return skin->tones[TONE_MIDDLE];
}

#endif
