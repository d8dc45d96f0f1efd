/* A saved game of `defend`. */
#ifndef TURRET_DEFEND_FIELDS_H
#define TURRET_DEFEND_FIELDS_H

#include "ttyarcade/fields.h"

void defend_fields(void *state, Fields *fields);

#endif
