/* The guns and the raiders, in the picture of the battle. */
#ifndef TURRET_FORCES_H
#define TURRET_FORCES_H

#include "../rules/rehearsal.h"
#include "lineup.h"

/* The gunsight over a raider that is locked. */
#define LOCK_MARK "(+)"
#define LOCK_STYLE (RGB(3, 0, 0) | PAPER(RGB(5, 5, 5)) | BOLD)

/* Clears the scenery round them all, and lays the shadows of those that fly. */
void forces_draw_footing(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Lineup *lineup);
void forces_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const Lineup *lineup);
/* Tags the next raiders to get through with the hull that each will cost. */
void forces_draw_threats(Canvas *canvas, const Defend *defend, const Lineup *lineup,
                         const Rehearsal *rest);

#endif
