/* The colours and markings of each snake. */
#ifndef SNAKE_SKIN_H
#define SNAKE_SKIN_H

#include "ttyarcade/palette.h"

#define RANKS 10

/* A snake is light markings on a band of colour. All of it has the one ink, so that a step changes
 * little but papers. */
typedef struct {
    Colour ink, body, flush, face; /* the flush is between the body and the face */
    const char *scales;            /* a pair of glyphs for each Direction */
    char eye;                      /* '@' for the viewer's own snake alone; or an initial; or 0 */
} SnakeSkin;

/* In classic, the snake sheds its skin as it reaches each length. */
typedef struct {
    int length;
    const char *name;
    SnakeSkin skin;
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

#endif
