/* The one pool that all of a game's discs come from and go back to. Zeroed, it is full. */
#ifndef UFO_POOL_H
#define UFO_POOL_H

#include "disc.h"

#define POOL_SIZE 64

typedef struct {
    Disc discs[POOL_SIZE];
} DiscPool;

/* A disc with every property zero, or NULL if all are in use. */
Disc *ufo_pool_take(DiscPool *pool);
/* Resets the disc for its next use. False, and no change, if it is not in use from this pool. */
bool ufo_pool_return(DiscPool *pool, const Disc *disc);
int ufo_pool_in_use(const DiscPool *pool);
/* The first disc in use that has the role, or NULL. */
const Disc *ufo_pool_find(const DiscPool *pool, DiscRole role);

/* The lowest number that a saucer wears, or 0. */
int ufo_pool_next_number(const DiscPool *pool);
void ufo_pool_fields(DiscPool *pool, Fields *fields);

#endif
