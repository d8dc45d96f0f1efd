/* A tray, and a camera that keeps its dice as large as the pane allows. Both modes play on one. */
#ifndef DICE_SCENE_H
#define DICE_SCENE_H

#include "ttyarcade/dice/art.h"
#include "ttyarcade/game.h"

/* The pane is at the left of the canvas, and a mode's own column at the right. While the dice are
 * at rest, they keep clear of the banner at the top of the pane and of its last row. */
enum {
    SCENE_WIDTH = 53,
    SCENE_HEIGHT = FIELD_HEIGHT,
    BANNER_HEIGHT = ART_CAPTIONED_HEIGHT,
    SIDE_X = SCENE_WIDTH + 1,
    SIDE_WIDTH = FIELD_WIDTH - SIDE_X,
};

/* The middle of the pane and the size of a cell, as a lens of focal length one sees them. */
typedef struct {
    double x, y, cell;
} Shot;

typedef struct {
    Tray tray;
    Marking markings[TRAY_MAX_DICE];
    Shot shot;
    int glide;   /* ticks left of the camera's move in, after a throw */
    int impacts; /* in all throws */
} Scene;

/* Sets the dice out at rest, in a tray that is just big enough. */
void scene_lay(Scene *scene, const Handful *handful);
void scene_throw(Scene *scene, const Handful *handful, Rng *rng);
bool scene_holds(const Scene *scene, const Handful *handful);
bool scene_rolling(const Scene *scene);
/* True on the tick that the dice come to rest. */
bool scene_tick(Scene *scene);
/* Leaves the scene just as ticking would have left it. */
void scene_skip(Scene *scene);

/* The die in the tray that is drawn at a cell of the pane, or -1. */
int scene_die_at(const Scene *scene, int x, int y);
void scene_draw(const Scene *scene, Canvas *canvas);
/* Clears the banner, and returns a view of it. */
Canvas scene_banner(Canvas *canvas);
/* Fills in the wait, the bells and the focus. */
void scene_status(const Scene *scene, Status *status);
void scene_fields(Scene *scene, Fields *fields);

#endif
