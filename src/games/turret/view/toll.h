/* What got through to the base, what it cost, and what would stop it next time. */
#ifndef TURRET_TOLL_H
#define TURRET_TOLL_H

#include "../rules/defend.h"

#define TOLL_SIZE 56 /* so that it fits across the smallest picture */

/* Such as "Got through: 3 ghosts -6, 4 wasps -4", with the worst first and as many as fit. False if
 * nothing did. */
bool toll_list(char *text, const Defend *defend);
/* What would stop the worst of so many of each breed; or NULL. */
const char *toll_counter(const int leaks[BREED_COUNT]);

#endif
