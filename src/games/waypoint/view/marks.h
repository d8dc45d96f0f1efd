/* What every mode draws over the ground: tints, waypoints and lines. */
#ifndef WAYPOINT_MARKS_H
#define WAYPOINT_MARKS_H

#include "../flight/drone.h"
#include "sheet.h"

#define WAITING RGB(5, 3, 0)
#define SERVED RGB(2, 5, 2)
#define HINTED RGB(5, 3, 4)
#define GOLD RGB(5, 4, 0)
#define DANGER RGB(5, 1, 1)
#define CHALK RGB(5, 5, 5)
#define PENCIL GREY(13)
#define HIGHLIGHT RGB(5, 5, 1) /* the leg at the cursor */

/* Papers. */
#define ROOF RGB(4, 1, 0)
#define TIMBER RGB(2, 1, 0)
#define CHARCOAL GREY(4)

extern const Colour gear_inks[GEAR_COUNT];

/* Dark on that colour, which also stands out where there is no colour. */
Style lit(Style colour);

/* White on that colour. */
Style mark_badge(Colour colour);
/* Of the cursor and of the waypoint that is chosen, which stand out where there is no colour. */
Style mark_chosen(void);
Style mark_ribbon(Gear gear);
/* Of what has gone wrong. */
Style mark_alarm(void);
/* Of a depot's walls. */
Style mark_house(bool served);

/* Tints the ground within that many units of a place. */
void mark_disc(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Colour paper);
/* An arrow ahead of a guard. */
void mark_heading(Canvas *scene, const Sheet *sheet, Vec3 place, double heading, Style style);

/* Draws an unbroken line from corner to corner of the cells, in the four strokes that join up. */
typedef struct {
    Canvas *scene;
    const Sheet *sheet;
    Vec3 place;
    Spot corner;
} Quill;

Quill quill_down(Canvas *scene, const Sheet *sheet, Vec3 place);
/* On to a place close by. It is lifted to one that is not. */
void quill_draw(Quill *quill, Vec3 place, Style style);

#endif
