/* What got through to the base, what it cost, and what would stop it next time. */
#ifndef TURRET_TOLL_H
#define TURRET_TOLL_H

#include "../rules/defend.h"

#define TOLL_SIZE 56 /* so that it fits across the smallest picture */

/* Each writes a line, and is false if nothing got through. The list is such as "Got through:
 * 3 ghosts -6, 4 wasps -4", with the worst first and as many as fit. */
bool toll_list(char *text, const Defend *defend);
bool toll_counter(char *text, const Defend *defend);

#endif
