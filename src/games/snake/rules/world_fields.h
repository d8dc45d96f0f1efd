/* Saving what is on a board. What each cell holds is rebuilt from the lists of things, which proves
 * that they fit together. */
#ifndef SNAKE_WORLD_FIELDS_H
#define SNAKE_WORLD_FIELDS_H

#include "ttyarcade/fields.h"
#include "world.h"

void field_direction(Fields *f, const char *name, Direction *direction);
void field_crash(Fields *f, SnakeCrash *crash);
/* All but the terms and the board, which must be in place already. A snake may have no length. */
void world_fields(Fields *f, SnakeWorld *world);

#endif
