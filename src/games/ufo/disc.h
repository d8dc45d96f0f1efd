/* A disc, its flight, and where it shows.
 *
 * Flight is a formula of the disc's age, so judging a shot against an earlier frame takes no
 * history. The player looks along -z from above the origin, and the ground is y = 0. */
#ifndef UFO_DISC_H
#define UFO_DISC_H

#include "ttyarcade/camera.h"
#include "ttyarcade/game.h"

#define HORIZON_ROW 14
#define PANEL_ROW (FIELD_HEIGHT - 1) /* the view of the world ends above it */
#define GRAVITY 5.0
#define TRAP_DEPTH 30.0
#define TRAP_REACH 14.0 /* traps stand on a line that runs this far to each side */
#define NARROWEST 3     /* columns: a glyph between its two ends */
#define WIDEST 21
#define HITS_MAX 30
#define POINTS_MAX 1000000
#define FLIGHT_MAX (20 * TICK_RATE)

typedef enum { DISC_GREEN, DISC_RED, DISC_MAGENTA, DISC_COLOURS } DiscColour;
typedef enum { ROLE_PLAIN, ROLE_SPLITTER, ROLE_ARMOURED, ROLE_FRIEND, ROLE_MOTHERSHIP } Role;

typedef struct {
    bool in_use;
    DiscColour colour;
    Role role;
    int armour; /* hits that it will survive */
    int points;
    double size;                 /* columns wide, at the depth of the traps */
    Vec3 origin, velocity, pull; /* the pull is gravity and wind */
    int age;                     /* ticks since launch; negative while it waits in the trap */
    int life;                    /* the age at which it lands or leaves the view */
} Disc;

/* The cells that something covers, edges included. */
typedef struct {
    int left, right, top, bottom;
} Box;

typedef struct {
    int x, y; /* its middle cell */
    Box box;
    double depth;
} Spot;

extern const Camera ufo_camera;
extern const char *const ufo_colour_names[];

/* Both angles are in degrees: above the ground, and to the right of straight ahead. */
Vec3 ufo_launch_velocity(double speed, double elevation, double heading);
/* `across` runs from -1, the leftmost trap, to 1. */
Vec3 ufo_trap(double across);
/* Starts the flight, after `delay` ticks. The disc's size and role must be set. */
void ufo_disc_launch(Disc *disc, Vec3 origin, Vec3 velocity, Vec3 pull, int delay);

Vec3 ufo_disc_place(const Disc *disc, int age);
Spot ufo_disc_spot(const Disc *disc, int age);
/* The cells that it darkens on the ground. */
Spot ufo_disc_shadow(const Disc *disc);
/* Whether it was on the screen that many ticks ago. */
bool ufo_disc_shown(const Disc *disc, int ago);

void ufo_disc_fields(Disc *disc, Fields *fields);

#endif
