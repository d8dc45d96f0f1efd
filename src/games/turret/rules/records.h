/* What outlasts a game of `range`: the stars of each watch, and the times of the
 * drills that earlier versions had, whose stars count for the watch of the same number. */
#ifndef TURRET_RECORDS_H
#define TURRET_RECORDS_H

#include "fort.h"
#include "ttyarcade/rules.h"

void records_keep(Progress *progress, const Fort *fort);
int records_stars(const Progress *progress, int watch);
const char *records_drill_name(int drill);
/* Or 0, if it was never finished. */
int records_drill_ticks(const Progress *progress, int drill);

#endif
