/* What both modes draw over the ground: tints, waypoints and the drone. */
#ifndef WAYPOINT_MARKS_H
#define WAYPOINT_MARKS_H

#include "../flight/drone.h"
#include "sheet.h"

/* For words on the dark rows above and below the map. */
#define WAITING RGB(5, 3, 0)
#define SERVED RGB(2, 5, 2)
#define HINTED RGB(5, 3, 4)
#define GOLD RGB(5, 4, 0)

/* For the pale ground. */
#define DANGER RGB(4, 0, 0)
#define ROOF RGB(4, 1, 0)
#define TIMBER RGB(2, 1, 0)
#define CHARCOAL GREY(2)
#define PENCIL GREY(9)
#define DRONE RGB(5, 2, 4)
#define RIVAL GREY(7)
#define HIGHLIGHT RGB(5, 5, 1) /* the paper of the leg at the cursor */

extern const Colour gear_inks[GEAR_COUNT], gear_papers[GEAR_COUNT];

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
/* A drone that has swung off the scene shows at the edge. A shadow is dear on a slow link. */
void mark_drone(Canvas *scene, const Sheet *sheet, Vec3 place, bool shadow, bool laden);
/* Flames and debris, that many ticks after the crash. */
void mark_wreck(Canvas *scene, const Sheet *sheet, const Drone *drone, int age);
void mark_rival(Canvas *scene, const Sheet *sheet, Vec3 place, const char *name);
/* An arrow ahead of a drone or a guard. */
void mark_heading(Canvas *scene, const Sheet *sheet, Vec3 place, double heading, Style style);

#endif
